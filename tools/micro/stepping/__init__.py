"""The page's side of the simulated board: it runs the game a pass at a time."""
