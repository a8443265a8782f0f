"""Bots that sail the Voyage. They see only what a player sees, and sample where the game counts."""
