"""The screens about people: their names, emblems and record."""
