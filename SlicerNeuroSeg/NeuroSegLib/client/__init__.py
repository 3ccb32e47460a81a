"""The typed HTTP client of a NeuroSeg server, and the connection to it."""
