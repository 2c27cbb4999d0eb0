"""Scythe on the screen."""
