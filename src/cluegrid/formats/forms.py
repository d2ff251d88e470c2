"""Words that say more than the genre: which layers a text holds, the value of a setting, or other rules."""

import re
from collections.abc import Container

from ..core.errors import quoted
from ..genres import GUESSED
from ..rules.base import GenreBase
from ..rules.genre import Genre

_VARIANTS = ("variant", "toroidal", "torus", "cylindrical", "hexagonal", "liar")
"""Words by which a title announces other rules in any genre."""


def form_in(words: str, genre: GenreBase) -> str | None:
    """The alias among these words that stands for one form of the genre."""
    letters = re.sub(r"[\W_]", "", words.lower())
    aliases = (*genre.presets, *genre.spelling.forms)
    return next((alias for alias in aliases if re.sub(r"[\W_]", "", alias.lower()) in letters), None)


def sizes_in(title: str) -> list[tuple[int, int]]:
    found = re.findall(r"(?<![\w.])(\d{1,4}) ?[xX×] ?(\d{1,4})(?!\d)", title[:300])
    return [(int(first), int(second)) for first, second in found]


def _names_a_variant(title: str, genre: GenreBase) -> bool:
    """Whether the title announces rules that a built-in genre lacks. The x of a size does not."""
    if genre.name in GUESSED or not isinstance(genre, Genre) or genre.sheet.is_users:
        return False
    words = re.findall(r"[^\W\d_]+", re.sub(r"\d ?x ?\d|anti", " ", title[:300].lower()))
    return not {*_VARIANTS, *genre.spelling.variants}.isdisjoint(words)


def doubt_about(title: str, genre: GenreBase, given: Container[str]) -> str | None:
    """What the title promises that a puzzle with these keys lacks."""
    lead = f"the title {quoted(title)}"
    for alias, (*_, key) in genre.spelling.forms.items():
        if re.search(rf"(?i)\b{re.escape(alias)}", title) and key not in given:
            return f'{lead} says {alias}, but there are no {key}: add them under "{key.capitalize()}:"'
    if _names_a_variant(title, genre):
        used = f"the ordinary rules of {genre.title} are used"
        return f"{lead} may name a variant, but {used}: give --rules for others"
    return None


def are_kin(first: GenreBase, second: GenreBase) -> bool:
    """Whether they are one genre, or its variants. Those share their parent's own answer."""
    return isinstance(first, Genre) and isinstance(second, Genre) and first.answer is second.answer
