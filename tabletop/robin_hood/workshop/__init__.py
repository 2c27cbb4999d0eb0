"""The pages of the workshop, where adventures are made."""
