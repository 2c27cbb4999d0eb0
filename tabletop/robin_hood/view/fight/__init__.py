"""A fight as a close scene."""
