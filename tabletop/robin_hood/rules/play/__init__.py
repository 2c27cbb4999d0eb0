"""The rules that change a game: turns, discs, fights, riders and the story."""
