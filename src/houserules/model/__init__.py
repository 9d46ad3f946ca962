"""The plain values that every other layer shares."""
