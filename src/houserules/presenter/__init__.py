"""What one device shows of a sitting and what its people can do, short of drawing and of reading keys."""
