"""One function for each card's picture, grouped by the light that it is painted in."""
