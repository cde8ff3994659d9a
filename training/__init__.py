"""Makes the weights that Master plays with. The game never imports this."""
