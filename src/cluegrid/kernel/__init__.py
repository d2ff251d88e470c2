"""The compiled inner loops. Their source is in the `kernel` folder at the top of the repository."""
