"""The keyboard on any layout, and the routing of key and pointer events to widgets."""
