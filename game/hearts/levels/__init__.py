"""One module for each level, offering `choose(view, rng)`, and the tactics that the levels share."""
