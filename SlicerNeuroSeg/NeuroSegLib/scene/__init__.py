"""The MRML nodes and slice views of an open case. This package does not use Qt."""
