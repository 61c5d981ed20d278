"""The scenarios. They only choose presses: the rules judge what the game then does."""
