"""Hints for a player who writes down only the answer itself, and draws no crosses."""
