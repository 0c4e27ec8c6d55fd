"""Private: the computer's levels."""
