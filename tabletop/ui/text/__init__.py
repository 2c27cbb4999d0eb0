"""Fonts, the measuring, wrapping and drawing of text, and lettering on sprites."""
