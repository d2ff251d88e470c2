"""The audit of any declared genre, built on its layers and its model alone."""
