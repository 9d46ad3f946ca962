"""The front ends, `plain` and `screen`, and the wording and typed lines that they share."""
