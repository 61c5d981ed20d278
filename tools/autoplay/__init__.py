"""Drives a simulated or real board from the laptop, and plays the game on it automatically."""
