"""The expert bot, and its advice."""
