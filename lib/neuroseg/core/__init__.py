"""Data types and geometry that every other package uses. Nothing here reads or writes files."""
