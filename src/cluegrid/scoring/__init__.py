"""Asking a model for a puzzle's answer, and judging what it says."""
