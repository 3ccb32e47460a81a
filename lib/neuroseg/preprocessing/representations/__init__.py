"""The input channels that each method derives from a study."""
