"""All that is true without a screen. Nothing here imports pygame."""

VERSION = "1.0.0"
