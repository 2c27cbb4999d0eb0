"""What each seat is asked and may choose, as data. No screens."""
