"""From a written score to a recording."""
