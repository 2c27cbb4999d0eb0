"""Computer players for Scythe. They are handed a view, so they know only what their seat knows."""
