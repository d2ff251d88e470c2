"""The local web page: a thin front over the library. It needs the `web` extra."""
