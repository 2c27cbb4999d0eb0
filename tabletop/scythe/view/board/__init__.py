"""The map as a scene."""
