"""The layers of the board's pieces, from the bottom up."""

SCENERY, FIRELIGHT, GROUND, TILES, BASES, LABELS, FIGURES, BADGES, DOORS = range(-3, 6)
