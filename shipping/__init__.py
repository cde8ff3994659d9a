"""Builds and checks what is handed out. Nothing here is part of it."""
