"""Pictures of things: cards, chips, felt, scenery, particles and charts."""
