"""The Adventures of Robin Hood: a co-operative story on a board without spaces."""
