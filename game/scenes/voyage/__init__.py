"""The Voyage: the dock, the chart, a port's table and market, and the ending."""
