"""The painters of the tile pictures, wooden pieces, icons and ornaments."""
