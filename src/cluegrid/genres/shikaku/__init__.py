"""Shikaku: its rules, and hooks that import its other parts when a command needs them."""

from __future__ import annotations

from ...rules import Codecs, hooks
from .contest import lettered
from .drafts import unfinished
from .rules import Shikaku, shikaku

__all__ = ["Shikaku", "shikaku"]


def _techniques(model: hooks.Model) -> hooks.Techniques:
    from .techniques import Techniques

    return Techniques(model)


def _auditor(draft: hooks.Draft) -> hooks.Auditor:
    from .auditing import Auditor

    return Auditor(draft)


def _maker() -> hooks.Maker:
    from .generator import MAKER

    return MAKER


shikaku.techniques, shikaku.auditor, shikaku.maker = _techniques, _auditor, _maker
shikaku.lettered, shikaku.unfinished = lettered, unfinished


@shikaku.codecs
def _codecs() -> Codecs:
    from .codecs import CODECS

    return CODECS
