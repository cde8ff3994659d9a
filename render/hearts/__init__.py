"""Hearts on the screen."""
