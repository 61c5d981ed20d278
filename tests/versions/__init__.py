"""Students' versions of the game, as lists of edits, sorted by what the marker should say."""
