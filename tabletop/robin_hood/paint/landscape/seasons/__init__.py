"""What the seasons and the hours change in the landscape."""
