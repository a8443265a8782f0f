"""A trip, after its table is chosen in the lobby: the plan, and its rehearsal."""
