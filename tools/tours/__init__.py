"""Each tour is a generator that plays the game, and yields a name wherever there is something to see."""
