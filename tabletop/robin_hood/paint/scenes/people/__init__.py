"""Whole, posed figures with the portraits’ heads and clothes."""
