"""The players only choose presses. The referee judges what comes of them."""
