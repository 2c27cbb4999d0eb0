"""Beginning, listing, translating and deleting an author’s adventures."""
