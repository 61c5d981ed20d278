"""Works a board from the host: switches in, pixels out, a player and animations."""
