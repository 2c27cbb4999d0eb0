"""The game interface, match record, saves, level reading and simulation. No pygame."""
