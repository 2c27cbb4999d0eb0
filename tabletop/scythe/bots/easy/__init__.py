"""The easy player's rules of thumb."""
