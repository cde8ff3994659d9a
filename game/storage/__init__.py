"""The data folder: saves, history, settings and the purse."""
