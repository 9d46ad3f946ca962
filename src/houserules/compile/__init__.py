"""From checked rules to Python functions."""
