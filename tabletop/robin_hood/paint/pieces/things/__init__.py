"""Places and wagons on the tiles, what outlaws carry, and the game's tokens."""
