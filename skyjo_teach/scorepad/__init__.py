"""Scores and statistics of games played with real cards."""
