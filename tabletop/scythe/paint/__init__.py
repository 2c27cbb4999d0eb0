"""The painters of Scythe’s board, pieces and cards."""
