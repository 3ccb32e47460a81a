"""Tiled and sliding-window inference over the OpenVINO and PyTorch runtimes."""
