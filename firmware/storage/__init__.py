"""What outlasts the power: the settings and the best score."""
