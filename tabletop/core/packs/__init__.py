"""Packs: the single files in which players hand one another their levels."""
