"""The lobby: the casino's tables, the player's own, and planning a visit to one."""
