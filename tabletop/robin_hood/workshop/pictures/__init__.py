"""Choosing a picture, and bringing in one of the author's own."""
