"""Optional: the files that are kept on the board, for the settings and the best score."""
