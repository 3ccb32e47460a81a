"""Uncertainty estimation, case selection strategies and the promotion check."""
