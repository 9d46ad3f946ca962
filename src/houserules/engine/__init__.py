"""Running a compiled game. Nothing here reads or writes a file, or knows a game."""
