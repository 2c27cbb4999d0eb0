"""What every game's table shares: its host, event playback, private screens and endings."""
