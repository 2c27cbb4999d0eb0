"""The window, screens, widgets, scene, text, input and sound. Nothing here knows a game."""
