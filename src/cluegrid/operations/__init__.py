"""Operations, each written once against the genre interface."""
