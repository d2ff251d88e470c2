"""Links that stand inside a message."""

import re

from .readers import is_link

_WORD = r"\b(?!NaN|nan|None|null|NA)[^\W\d_]{2,}"


def links_in_sentence(line: str) -> list[str]:
    """The puzzles' links and game IDs that stand among words, without the sentence's punctuation."""
    if not re.search(r"[:?#]\S", line) or "pzprv3" in line or re.match(r"\s*[{\[<]", line):
        return []
    words = line.split(None, 1000)
    # One word after a link may be the rest of it, broken off.
    if len(words) < 2 or (is_link(words[0]) and sum(word.strip(".,!?").isalpha() for word in words) < 2):
        return []
    starts = (re.sub(r"^[^/?#]*?(?=https?://)", "", word) for word in words)
    return [word.rstrip(".,:;!?)") for word in starts if re.search(r"/|\dx\d", word) and is_link(word)]


def is_prose(line: str) -> bool:
    """Whether the line is mostly words, and so neither a row nor code."""
    return not re.search(r"=\s*[\[(]|\[[\[\d]", line) and 2 * len(re.findall(_WORD, line)) >= len(
        line.split()
    )
