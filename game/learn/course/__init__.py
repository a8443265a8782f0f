"""The Learn course as data: kinds of step, makers of questions, and the lessons."""
