"""Putting a decision to a person, and taking the answer."""
