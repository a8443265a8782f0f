"""A small toolkit on pygame: scenes, widgets, drawing, time and sound. It knows no poker."""
