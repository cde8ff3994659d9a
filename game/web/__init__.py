"""What the web page is told of any game, so that it needs no rule and no sentence of its own."""
