"""On the web page, a player drags whole rectangles."""

GESTURE = "rectangles"
