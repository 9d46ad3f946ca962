"""People and bots at one game: its record, undo, saving, and changes of rules. It has no clock and no devices."""
