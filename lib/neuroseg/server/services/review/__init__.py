"""Saving, importing, reviewing and exporting label versions."""
