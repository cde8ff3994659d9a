"""Rooms over the network: the protocol, the server, and a window's client."""
