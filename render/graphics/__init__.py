"""Text, the image cache, the canvas and the painter."""
