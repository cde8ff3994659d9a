"""Each tour sets scenes up one after another, and yields the name of each."""
