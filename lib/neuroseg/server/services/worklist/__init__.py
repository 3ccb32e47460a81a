"""Scoring, ranking and leasing cases, and annotation rounds."""
