"""The book’s paintings: a scene for each opening and ending, and the backdrops of its other pictures."""
