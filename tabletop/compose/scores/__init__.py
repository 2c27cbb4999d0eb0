"""The music itself. `notation` says how to read it."""
