"""Skull stripping, registration, bias field correction and input quality checks."""
