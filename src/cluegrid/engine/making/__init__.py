"""What the genres' generators share."""
