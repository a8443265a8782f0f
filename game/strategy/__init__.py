"""Exact odds and named strategies. Nothing here can see a hidden card."""
