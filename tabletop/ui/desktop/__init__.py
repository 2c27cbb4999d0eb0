"""The window as the system sees it: its place among the displays, its pixels, and the display’s sleep."""
