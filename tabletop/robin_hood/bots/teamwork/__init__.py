"""How the band works together: who does what and when, who waits where, and who takes a spare turn."""
