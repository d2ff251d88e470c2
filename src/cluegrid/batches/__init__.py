"""Running one function on many puzzles: in order, in flat memory, and so that a run can be resumed."""
