"""All that needs a window."""
