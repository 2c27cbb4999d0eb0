"""Sounds, and the command that makes them."""
