"""Hasha and Keikoku on the screen."""
