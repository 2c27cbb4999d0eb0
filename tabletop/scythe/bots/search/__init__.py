"""The normal and hard players' search."""
