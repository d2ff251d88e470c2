"""A link or game ID as it is pasted, and whose it is. Nothing is ever fetched."""

import re
from importlib import import_module
from urllib.parse import unquote

from ..core.errors import PuzzleError, quoted
from ..core.puzzle import Puzzle
from .readers import OPENING, link_format

# An escape where the link's own punctuation belongs: in its start, its query or its keys.
_ENCODED = r"(?i)[^?#:]*%(25)?(3F|23|3A)|[^?#/]*%(25)?2F|[^?#]*\?[^/=]*%(25)?2F|[^=]*[?#]m%(25)?3D"
# Mail and social sites send a click through their own address, with the true link as a parameter.
_REDIRECT = r"(?i)[^?#]*\?(?:[^&]*&)*?(?:q|u|url)=(http[^&]*)"
# A file inside a link may end with JSON, and an ID that is all digits has its larger numbers in brackets.
_OWN_BRACKETS = r"(?i).{0,300}?pzprv3.*(\}|%7D)|(?:[^#]{0,400}#)?\d+[a-z]*:(?:\d++|\[\d{2,}+\])++"
_CLOSING = re.compile(r"""[\[\]"'`>)”’»|\u200b。]""")


def read(text: str, genre: str | None) -> Puzzle:
    link = _unwrapped(text)
    if (format := link_format(link)) is None:
        raise PuzzleError(
            f"{quoted(link)} holds no puzzle that cluegrid reads, and links are never fetched: "
            "open it, and copy the full puzz.link, Penpa+ or Tatham link from the address bar"
        )
    puzzle: Puzzle = import_module(f"{__package__}.{format}").read(link, genre)
    return puzzle


def _unwrapped(text: str) -> str:
    opening = re.match(OPENING, text)
    link = text[opening.end() if opening else 0 :].strip()
    if "pzprv3" not in link[:300]:  # Only a file inside a link has spaces of its own.
        link, *rest = link.split(None, 1)
        if rest and not re.fullmatch(r"(#|//).*|[^\w\s]+|\([^/:]*\)|[^/:]*</a>", rest[0]):
            raise PuzzleError(f"{quoted(rest[0])} follows the link: give one link a line, without spaces")
    own = re.match(_OWN_BRACKETS, link)
    closing = _CLOSING.search(link, own.end() if own else 0)
    link = link[: closing.start() if closing else None].rstrip(",;!*").replace("&amp;", "&")
    link = link.replace("\\_", "_")  # Markdown's escape
    if redirect := re.match(_REDIRECT, link):
        link = unquote(redirect[1])
    for _ in range(2):  # A link that was passed on inside another is encoded, perhaps twice.
        if re.match(_ENCODED, link):
            link = unquote(link)
    return link
