"""This game keeps its numbers where it uses them."""
