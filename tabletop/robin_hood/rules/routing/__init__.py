"""Finding chains and ways. These modules only propose: pymunk judges every move."""
