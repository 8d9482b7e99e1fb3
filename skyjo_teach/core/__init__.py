"""What every game needs: seeded chance, errors, checks on input, saving and HTML."""
