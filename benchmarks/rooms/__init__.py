"""The load that one `serve` bears."""
