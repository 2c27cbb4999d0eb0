"""Finding, preparing and adding an author’s pictures."""
