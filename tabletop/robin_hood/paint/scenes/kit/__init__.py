"""What every scene is painted with: light, sky, land, water, trees, fire and weather."""
