"""Wires the scenes to the window, the store and the workers."""
