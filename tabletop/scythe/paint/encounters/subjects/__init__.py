"""What stands in the scenes. Each is drawn on a `Sketch` of its own."""
