def all_none_or_within(items: tuple[object, ...], least: int, most: int, /) -> bool:
    """Whether each is None or a plain int in the range, which must not be negative."""
