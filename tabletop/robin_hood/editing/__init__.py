"""An adventure while its author works on it. No screens."""
