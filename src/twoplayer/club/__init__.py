"""Private: games between devices. A *gathering* is a games night, or two friends and a link.

Everything here is an immutable value or a function that gives a new one, so a change can be stored
before anyone sees it.
"""
