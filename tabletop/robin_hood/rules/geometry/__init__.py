"""What overlaps and what touches: pymunk's verdict on a move."""
