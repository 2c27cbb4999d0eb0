"""Scythe's pieces, icons and cards, drawn as stacks of layers."""
