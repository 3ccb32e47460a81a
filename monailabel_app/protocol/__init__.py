"""The dictionaries of MONAI Label's protocol, shared by the routes and the task classes.

This package does not import MONAI Label.
"""
