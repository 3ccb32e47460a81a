"""A workspace's database, files and migrations."""
