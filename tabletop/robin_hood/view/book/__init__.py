"""The book: its pages, their pictures and the reading aloud."""
