"""Mats, cards and the other panels around the map."""
