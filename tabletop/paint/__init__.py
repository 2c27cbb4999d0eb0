"""What every game's painters share: a canvas, shapes and paths, the sprite baker and the board cache."""
