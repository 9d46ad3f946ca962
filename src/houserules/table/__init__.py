"""The table: who sits at it, what they agreed, and the files that keep it."""
