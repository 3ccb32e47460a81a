"""A U-Net with a prior from a generalised Gaussian mixture model (GGMM)."""
