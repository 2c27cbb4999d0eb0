"""Finding and reading level files."""
