"""Fill-a-Pix: its rules, and hooks that import its other parts when a command needs them."""

from __future__ import annotations

from ...rules import Codecs, hooks
from .rules import FillAPix, fillapix

__all__ = ["FillAPix", "fillapix"]


def _techniques(model: hooks.Model) -> hooks.Techniques:
    from .techniques import Techniques

    return Techniques(model)


def _auditor(draft: hooks.Draft) -> hooks.Auditor:
    from .auditing import Auditor

    return Auditor(draft)


def _maker() -> hooks.Maker:
    from .generator import MAKER

    return MAKER


fillapix.techniques, fillapix.auditor, fillapix.maker = _techniques, _auditor, _maker


@fillapix.codecs
def _codecs() -> Codecs:
    from .codecs import CODECS

    return CODECS
