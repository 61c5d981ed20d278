"""Talks to a board over USB, through mpremote. flash, check and marks share it."""
