"""The catalogues, phrases, and errors meant for a person."""
