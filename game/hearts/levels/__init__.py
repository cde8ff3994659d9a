"""One module for each level, offering `choose(view, chance)`, and the tactics that the levels share."""
