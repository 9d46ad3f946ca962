"""Turning what people point at or type into moves and requests."""
