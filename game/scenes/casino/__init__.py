"""The casino table: one seat, two currencies, and a note of how it is going."""
