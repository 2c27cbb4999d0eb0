"""What anyone can work out from the open position."""
