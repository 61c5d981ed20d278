"""Nothing is needed before main.py."""
