"""Statistics of bot play: one set of rules, or two on the same deals."""
