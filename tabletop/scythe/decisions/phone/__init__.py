"""Scythe on a phone."""
