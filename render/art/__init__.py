"""Every picture in the game, drawn from curves at the size asked for."""
