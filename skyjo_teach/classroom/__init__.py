"""A class's data and answers."""
