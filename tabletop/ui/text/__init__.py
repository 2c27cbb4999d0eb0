"""Fonts, and measuring, wrapping and drawing text."""
