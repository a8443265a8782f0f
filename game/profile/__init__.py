"""All that a player has done and chosen, as plain data, and the files that keep it. It knows no pygame."""
