"""Gatherings in use: who is connected, what each is shown, and what each may ask for."""
