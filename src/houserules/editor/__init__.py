"""The language server: the checker's findings, and its knowledge of names, for an editor."""
