"""All that `houserules check` does: it finds the files, checks and lints their rules, and then plays them."""
