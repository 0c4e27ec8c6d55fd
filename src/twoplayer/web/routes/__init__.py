"""The API, one module to a subject."""
