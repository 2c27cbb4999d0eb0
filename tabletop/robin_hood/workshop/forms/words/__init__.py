"""What the forms call each key and value, in an author's words."""
