"""One module for each level. Each offers `choose(view, rng)`."""
