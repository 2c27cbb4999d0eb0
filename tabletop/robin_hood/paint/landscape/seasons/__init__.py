"""What the seasons change in the landscape."""
