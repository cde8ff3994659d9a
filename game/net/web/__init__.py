"""The host's side of the web page: its files, its pictures, and what is added to its messages."""
