"""What a schema cannot say about a level."""
