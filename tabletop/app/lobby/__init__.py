"""Setting a game up: its options, and who sits where."""
