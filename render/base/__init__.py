"""Geometry, the theme and gestures."""
