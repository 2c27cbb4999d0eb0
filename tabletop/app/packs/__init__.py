"""Installing packs from the window, and explaining the files that the app ignores."""
