"""The workshop’s Map page: what the author does to the map that `preview` shows."""
