"""The layers of the board's pieces, from the bottom up."""

SCENERY, FIRELIGHT, GROUND, TILES, BASES, LABELS, FIGURES, BADGES, NUMBERS, DOORS = range(-3, 7)
