"""Sherwood as a scene, and aiming a move on it."""
