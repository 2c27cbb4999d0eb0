"""The log: a line for each turn, which unfolds and replays on the map."""
