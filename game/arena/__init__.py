"""Levels and outside programs play each other, on the same deals in every seating."""
