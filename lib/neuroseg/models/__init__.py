"""Model directories, their networks and the bundled weights."""
