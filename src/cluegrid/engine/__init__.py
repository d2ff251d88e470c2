"""Search, deduction, generation and auditing, for any genre whose rules compile to a model."""
