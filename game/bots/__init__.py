"""The computer's seats: levels, and the workers that they think in."""
