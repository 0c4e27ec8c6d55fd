"""Numba, set up once: kernels release the GIL, and are cached in the user's own cache folder.

A cached kernel is not rebuilt when a function in another file changes, so keep each kernel in one
file with its helpers.
"""

import os
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from twoplayer._home import cache_folder

F = TypeVar("F", bound=Callable[..., Any])

if not os.environ.get("NUMBA_CACHE_DIR"):
    # Bounds-checked code must not be mistaken for the usual kind, nor the other way round.
    _name = "compiled-checked" if os.environ.get("NUMBA_BOUNDSCHECK") else "compiled"
    os.environ["NUMBA_CACHE_DIR"] = str(cache_folder() / _name)
    numba.core.config.reload_config()


def kernel(function: F) -> F:
    """Compile a function that Python calls."""
    return cast(F, numba.njit(nogil=True, cache=True, error_model="numpy")(function))


def helper(function: F) -> F:
    """Compile a small function into the kernels that call it."""
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "forceinline": True}
    return cast(F, numba.njit(nogil=True, error_model="numpy", **options)(function))
