"""The book: its pages, their pictures, the journal and the reading aloud."""
