"""Trying an adventure out: from any passage, or by the computer."""
