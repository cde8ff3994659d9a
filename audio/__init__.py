"""Synthesis, the cues made from it, and the speaker that plays them."""
