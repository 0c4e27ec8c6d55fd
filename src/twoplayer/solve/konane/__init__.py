"""The compiled Kōnane engine. `engine` is the way in; importing it imports Numba."""
