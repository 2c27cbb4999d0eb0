"""Packing an adventure or a campaign into one file, and installing such a file."""
