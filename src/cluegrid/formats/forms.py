"""Aliases that say more than the genre: which layers a text holds, or the value of a setting."""

import re

from ..rules.base import GenreBase


def form_in(words: str, genre: GenreBase) -> str | None:
    """The alias among these words that stands for one form of the genre."""
    letters = re.sub(r"[\W_]", "", words.lower())
    aliases = (*genre.presets, *genre.spelling.forms)
    return next((alias for alias in aliases if re.sub(r"[\W_]", "", alias.lower()) in letters), None)
