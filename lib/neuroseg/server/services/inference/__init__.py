"""The active models and their cached results."""
