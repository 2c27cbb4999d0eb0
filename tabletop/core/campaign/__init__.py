"""Campaigns, and the bands that play them."""
