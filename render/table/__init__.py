"""The table that both games share."""
