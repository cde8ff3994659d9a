"""Playing with friends: getting into a room, its lobby, and what it adds to a table."""
