"""The computer players and the coach. They are given views, never the match."""
