"""The launcher's shelf of game boxes."""
