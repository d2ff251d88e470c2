"""The constraints that rules are made of. Each has a plain evaluator, a compiler and its sentences."""
