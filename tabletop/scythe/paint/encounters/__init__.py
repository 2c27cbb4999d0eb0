"""A painted vignette for each encounter card."""
