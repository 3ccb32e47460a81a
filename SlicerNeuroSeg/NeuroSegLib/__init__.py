"""The NeuroSeg module for 3D Slicer.

Each of these packages imports only those before it: `client`, `review`, `scene`, `controller`
and `panels`. The top-level modules `errors`, `host`, `images` and `tasks` are shared by all.
"""
