import os
import subprocess
import sys
from types import SimpleNamespace

import pytest
from hypothesis import settings

from helpers import ROOT

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _home(tmp_path_factory):
    """One home for the whole run, shared by its workers, so that tables are built once."""
    base = tmp_path_factory.getbasetemp()
    os.environ["TWOPLAYER_HOME"] = str(
        (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "home"
    )
    for name in ("NO_COLOR", "FORCE_COLOR"):
        os.environ.pop(name, None)


@pytest.fixture(scope="session")
def installed(tmp_path_factory, _home):
    """The package as users get it: built into a wheel, and installed away from the checkout."""
    folder = tmp_path_factory.mktemp("installed")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    [wheel] = folder.glob("*.whl")
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--target"]
    subprocess.run([*install, folder, wheel], check=True, capture_output=True)
    return SimpleNamespace(folder=folder, environment={**os.environ, "PYTHONPATH": str(folder)})
