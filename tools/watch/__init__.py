"""`watch`: the page, restarted at each save."""
