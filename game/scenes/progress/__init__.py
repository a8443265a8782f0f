"""Progress over days: the plots, the daily review, the trophies, and being remembered."""
