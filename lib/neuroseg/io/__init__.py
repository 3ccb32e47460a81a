"""Readers and writers of image and label files."""
