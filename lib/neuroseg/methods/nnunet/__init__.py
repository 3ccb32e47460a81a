"""Imported nnU-Net v2 models."""
