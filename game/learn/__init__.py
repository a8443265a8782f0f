"""What teaches: the rule book, the course, drills, the coach and statistics."""
