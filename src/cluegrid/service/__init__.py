"""What the page asks for, as JSON in and JSON out. It needs no server."""
