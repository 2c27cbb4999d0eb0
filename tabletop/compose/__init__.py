"""Makes art/music/ and art/sounds/. Nothing here runs while the app does."""
