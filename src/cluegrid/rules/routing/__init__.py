"""Search for paths that join pairs of cells."""
