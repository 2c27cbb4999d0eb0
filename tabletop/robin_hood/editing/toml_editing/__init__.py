"""Changing a TOML text without disturbing the rest of it."""
