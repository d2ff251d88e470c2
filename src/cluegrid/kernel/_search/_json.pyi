"""JSON of the everyday kind. Both give None for anything else, which is left to the json module."""

from typing import Any

def read_plain_json(text: str, /) -> Any:
    """As `json.loads`, if no key is repeated and nothing is nested more than 16 deep."""

def write_plain_json(value: object, /) -> str | None:
    """As `json.dumps` with no spaces."""
