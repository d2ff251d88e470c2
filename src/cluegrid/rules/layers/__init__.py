"""The parts of a puzzle that a setter gives: each has a key in the record."""
