"""What the displays show. These files read the game and never change it."""
