"""The strategy explorer and its three tabs."""
