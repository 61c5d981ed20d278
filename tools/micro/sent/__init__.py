"""Sent to a real board over USB, and run from its memory. Nothing here is stored on it."""
