"""The rules of Scythe. docs/scythe.md states them."""
