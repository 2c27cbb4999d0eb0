"""Where files live, how they are read and written safely, and the save format."""
