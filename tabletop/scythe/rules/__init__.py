"""The rules of Scythe. docs/players/scythe.md states them."""
