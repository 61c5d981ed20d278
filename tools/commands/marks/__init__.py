"""The marker, which plays a game and marks it against the assignment.

A run goes through the folders in this order:
scenarios/ press the switches, recording/ divides what happened into lives and steps, screen/
reads the LCD, rules/ check each requirement, and report/ shows the results.
"""
