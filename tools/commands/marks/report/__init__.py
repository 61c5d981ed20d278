"""Turns the verdicts into text and code listings, for the terminal and the HTML report."""
