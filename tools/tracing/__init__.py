"""Makes the copy of the game that the simulator runs. Every line keeps its number."""
