"""The rules. They need no screen, and know nothing of the other parts."""
