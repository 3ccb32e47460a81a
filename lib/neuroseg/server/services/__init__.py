"""The operations that the server's routes call."""
