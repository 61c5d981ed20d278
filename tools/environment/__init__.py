"""Fetches what the tools need: Python packages and MicroPython."""
