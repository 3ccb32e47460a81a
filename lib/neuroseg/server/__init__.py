"""The review server, independent of HTTP and of MONAI Label."""
