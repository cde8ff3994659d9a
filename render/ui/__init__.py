"""The scene stack, controls and widgets."""
