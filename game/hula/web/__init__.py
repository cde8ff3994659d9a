"""Hula, worded for the web page."""
