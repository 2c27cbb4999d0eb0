"""From a save to a match, through damage and corrections of the rules."""
