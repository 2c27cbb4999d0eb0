"""The rules of Robin Hood. Lengths in play are whole tenths of a millimetre."""
