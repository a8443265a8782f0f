"""The Voyage: charms, ports, the market, a run and its ending. It knows no screen, and no other purse."""
