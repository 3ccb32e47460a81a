"""Resumable comparisons of training variants and of active learning strategies."""
