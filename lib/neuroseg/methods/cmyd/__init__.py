"""The CMYD cascade for glioma."""
