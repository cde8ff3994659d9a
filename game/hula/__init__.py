"""Hula."""
