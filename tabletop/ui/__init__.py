"""The window, widgets, scene, camera, input and animation. Knows no game; see docs/interface.md."""
