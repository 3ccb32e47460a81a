"""The segmentation methods, which compose preprocessing, inference and training."""
