"""The screen on which the pairs are auctioned."""
