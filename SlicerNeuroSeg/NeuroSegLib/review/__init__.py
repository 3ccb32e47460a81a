"""The state of a label under review. This package uses neither Qt nor the MRML scene."""
