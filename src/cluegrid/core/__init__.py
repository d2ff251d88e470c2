"""Boards, puzzles, marks, results and errors: what every other layer speaks of."""
