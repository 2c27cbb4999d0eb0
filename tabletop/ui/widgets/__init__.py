"""The widgets of which screens are built."""
