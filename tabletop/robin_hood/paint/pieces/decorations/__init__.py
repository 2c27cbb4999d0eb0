"""What adorns the table and the book: ornaments, wanted posters and the closing vignettes."""
