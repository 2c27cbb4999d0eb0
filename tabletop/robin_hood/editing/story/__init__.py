"""The passages of a draft, and the graph that they make."""
