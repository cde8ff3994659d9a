"""Buttons, forms and the other parts that scenes arrange."""
