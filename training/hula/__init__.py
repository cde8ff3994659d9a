"""Makes the weights of Hula Master: `python -m training.hula.train`."""
