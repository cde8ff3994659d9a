"""Other people's Hearts programs, as outside programs for the arena."""
