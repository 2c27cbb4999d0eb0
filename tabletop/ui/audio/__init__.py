"""Sounds, music and ambience: the speaker that screens talk to, and the mixer behind it."""
