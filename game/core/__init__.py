"""Cards, options, the protocols of a game, and a match."""
