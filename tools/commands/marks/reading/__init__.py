"""Reads the LCD. It knows no artwork but the two fonts, and no rule of the brief."""
