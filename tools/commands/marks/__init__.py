"""Marks a game. players/ choose the presses, and the referee holds all their play to rules/."""
