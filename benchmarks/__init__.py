"""Measures of speed, memory and strength."""
