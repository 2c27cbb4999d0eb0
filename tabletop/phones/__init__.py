"""The local server that phones join, and the page that it serves. No screens."""
