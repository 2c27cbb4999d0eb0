"""The workshop's Story page: the passages as a graph, and an editor for one of them."""
