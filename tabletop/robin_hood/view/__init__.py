"""Robin Hood on the screen."""
