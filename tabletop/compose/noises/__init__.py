"""Effects and ambience, made from sine waves and noise."""
