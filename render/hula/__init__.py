"""Hula on the screen."""
