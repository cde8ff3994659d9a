"""The window, input and the loop."""
