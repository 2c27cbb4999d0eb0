"""Hints, verdicts and their words."""
