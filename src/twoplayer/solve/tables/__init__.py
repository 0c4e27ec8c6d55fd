"""Tables of the exact value and distance of every position of a sliding game.

`plan` reads a game's rules, `numbering` gives positions their places, `builder` runs the `kernels`,
`file` holds the result, and `store` keeps the files. Only the builder needs Numba.
"""
