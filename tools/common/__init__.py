"""Code that the commands share, such as errors and the game's files. It imports no other folder."""
