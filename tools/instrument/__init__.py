"""Instruments a copy of the game for the simulator. Every line keeps its number."""
