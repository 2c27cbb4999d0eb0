"""Buildings, beasts and things, in centimetres about the middle of their foot. Up is negative."""
