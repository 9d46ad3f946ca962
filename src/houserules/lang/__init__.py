"""From text to checked rules: parse, compose, check."""
