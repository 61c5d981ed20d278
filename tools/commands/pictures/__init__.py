"""Redraws the pictures in docs/."""
