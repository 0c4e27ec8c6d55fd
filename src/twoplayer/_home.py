"""Where the program keeps things: all under TWOPLAYER_HOME, or in the platform's usual folders."""

import os
from pathlib import Path


def data_folder() -> Path:
    """For what a person would miss: games and progress."""
    if home := os.environ.get("TWOPLAYER_HOME"):
        return Path(home).expanduser()
    from platformdirs import user_data_path

    return user_data_path("twoplayer", appauthor=False)


def cache_folder() -> Path:
    """For what can be made again: tables and compiled code."""
    if os.environ.get("TWOPLAYER_HOME"):
        return data_folder() / "cache"
    from platformdirs import user_cache_path

    return user_cache_path("twoplayer", appauthor=False)
