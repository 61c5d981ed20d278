"""The hardware, one file a part. Nothing here knows the rules of the game."""
