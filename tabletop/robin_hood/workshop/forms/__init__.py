"""Forms for the tables of an adventure and its map, made from the schema."""
