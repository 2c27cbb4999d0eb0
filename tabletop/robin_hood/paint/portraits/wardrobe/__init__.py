"""Everything that a person can wear, grow or hold."""
