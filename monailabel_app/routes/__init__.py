"""The HTTP routes: an allow-list of MONAI Label's routes, and NeuroSeg's under /api/v1."""
