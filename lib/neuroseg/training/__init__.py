"""The shared trainer, with its data pipeline, augmentation and losses. It requires PyTorch."""
