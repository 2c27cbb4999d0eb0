"""What the coach of Hasha and Keikoku says: its forecast, its reasons and its puzzles."""
