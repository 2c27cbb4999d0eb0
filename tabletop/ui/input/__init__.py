"""The keyboard, on any layout."""
