"""Training runs on approved labels."""
