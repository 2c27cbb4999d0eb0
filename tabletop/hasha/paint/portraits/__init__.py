"""The six courtiers on the cards, and the features that they share."""
