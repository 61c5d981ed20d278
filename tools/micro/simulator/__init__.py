"""The simulated board, on which the browser simulator and the marker run the game."""
