"""Reviews, lessons and the record of results."""
