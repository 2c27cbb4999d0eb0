"""A match in progress: seats, decisions, secret choices, autosave, bots and hints. No screens."""
