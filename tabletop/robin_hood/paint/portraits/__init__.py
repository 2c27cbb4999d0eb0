"""Portraits of the people in the book. `likeness` paints them, and `cast` says what they look like."""
