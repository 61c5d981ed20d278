"""The simulated board, which the page and the marks run the game on."""
