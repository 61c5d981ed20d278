"""Reads the LCD's pixels. It knows the two fonts, but no other artwork and no rule."""
