"""The one table scene, and the parts that each way of playing composes it from."""
