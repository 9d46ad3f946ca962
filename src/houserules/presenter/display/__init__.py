"""What every front end shows of a game: its zones, pauses, log and sentences."""
