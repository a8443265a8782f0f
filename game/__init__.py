"""Caribbean Stud Poker. The modules are internal; the command line is the public surface."""

__version__ = "1.0.0"
