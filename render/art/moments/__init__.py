"""The pictures of the big moments, in the court cards' style."""
