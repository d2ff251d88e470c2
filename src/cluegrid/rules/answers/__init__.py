"""What a solver writes on the board: the places that take marks, and how a solution is spelt."""
