"""The Qt user interface: the main panel, and one thin class for each of its tabs."""
