"""Guests' phones as their hands in the home game. It knows no pygame, and opens no socket until the host asks."""
