"""Reading, checking and writing the record."""
