"""What the app puts around a game's table: the menu, hints, lessons and reviews."""
