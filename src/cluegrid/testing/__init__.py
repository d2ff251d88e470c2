"""The test suite that every genre gets from its own example. `cluegrid test` runs it."""
