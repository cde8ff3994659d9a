"""Self-play for Hearts: `python -m training.hearts`."""
