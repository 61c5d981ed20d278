"""Runs scenarios on a board, and divides each recording into lives and steps."""
