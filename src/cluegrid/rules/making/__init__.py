"""Puzzles of any declared genre. A layout draws a draft and changes it; the generator judges and thins it."""
