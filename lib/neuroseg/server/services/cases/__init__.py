"""Discovery, upload and identity of a server's cases."""
