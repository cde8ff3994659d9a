"""The host that owns a running game, its messages, and a seat's client."""
