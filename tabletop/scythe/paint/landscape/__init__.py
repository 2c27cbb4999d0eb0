"""The painters of the board, which work in the pixels of its picture."""
