"""Setting plain text. Nothing in it is markup, and each character takes the first font that has it."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache, partial
from hashlib import sha256
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from ..core.errors import PuzzleError, quoted
from ..core.extras import needing
from .design import MAX_TEXT

with needing("pdf", "writing a PDF"):
    from reportlab.pdfbase.pdfmetrics import getFont, registerFont, stringWidth
    from reportlab.pdfbase.ttfonts import TTFont
    from reportlab.pdfgen.canvas import Canvas

    from ..draw.pdf import house_font
    from .pieces import Piece, drawn, stack

MAX_CHARACTERS = 300
_SHRINK = 0.95
_CAPITAL = 0.714  # Its height, as a share of the size.
_WRAPPED = re.compile(r"(?m)^(.{49,}[^.!?:\n])\n(?![-•*] |\d+[.)] )(?=.)")
_WRAPPED_FOR_SURE = re.compile(r"(?m)^(.{50,})\n(?=[a-z](?![\w.]*[@/]|ww\.))")
"""A long line that an editor broke in the middle of a sentence."""


class Look(NamedTuple):
    size: float
    bold: bool = False
    grey: float = 0
    """From black at 0 to white at 1."""
    align: float = 0
    """The share of a line's spare width that goes on its left: 0.5 centres it."""
    leading: float = 1.4
    tracking: float = 0
    """Space between letters, as a share of the size."""

    @property
    def line_height(self) -> float:
        return self.size * self.leading


class Lettering:
    def __init__(self, font: str | os.PathLike[str] | None, smallest: float) -> None:
        """No text is shrunk below the `smallest` size."""
        own = [] if font is None else [_registered(font)]
        self._fonts = {bold: [*own, house_font(bold=bold)] for bold in (False, True)}
        self._smallest = smallest
        self._font_of, self._advance = cache(self._first_font), cache(self._sign_width)
        self._broken = cache(lambda text, look, width: list(self._wrapped(text, look, width)))

    def checked(self, text: str, what: str, limit: int = MAX_CHARACTERS) -> str:
        """A user's text on one line, with its accents composed. PuzzleError if it would not print right."""
        if not isinstance(text, str):
            raise PuzzleError(f"{what} must be text, not {quoted(text)}")
        visible = "".join(sign for sign in text if unicodedata.category(sign) != "Cf")
        text = unicodedata.normalize("NFC", " ".join(visible.split()))
        if len(text) > limit:
            raise PuzzleError(f"{what} is past the limit of {limit:,} characters")
        for sign in dict.fromkeys(text):
            named = f"{sign!r} (U+{ord(sign):04X})"
            if unicodedata.bidirectional(sign) in ("R", "AL"):
                raise PuzzleError(f"{what} has {named}, but a book cannot set text from right to left")
            if not sign.isprintable():
                raise PuzzleError(f"{what} has {named}, which cannot be printed: it must be plain text")
            if not _has(self._font_of(sign, False), _printed(sign)):
                raise PuzzleError(f"{what} has {named}, which the font lacks: give another with --font")
        return text

    def paragraphs(self, text: str, what: str, *, is_prose: bool) -> list[list[str]]:
        """A user's longer text, checked. Each paragraph is a list of the lines that must start afresh."""
        lines = (
            self.checked(line, f"{what}, line {n}", MAX_TEXT) for n, line in enumerate(text.splitlines(), 1)
        )
        joined = (_WRAPPED if is_prose else _WRAPPED_FOR_SURE).sub(r"\1 ", "\n".join(lines)).strip()
        return [paragraph.split("\n") for paragraph in re.split(r"\n{2,}", joined) if paragraph]

    def lines(self, text: str, look: Look, width: float) -> list[Piece]:
        """The text wrapped to the width. A page does not break after its first line or before its last."""
        lines = self._broken(text, look, width)
        return [
            drawn(look.line_height, partial(self._write, line, look, width))._replace(
                sticks=row in (0, len(lines) - 2) and len(lines) > 1
            )
            for row, line in enumerate(lines)
        ]

    def block(self, text: str, look: Look, width: float) -> Piece:
        return stack(self.lines(text, look, width))

    def fitted(self, text: str, look: Look, width: float, height: float) -> Piece:
        """Shrunk until it fits the height with its words whole, as far as the smallest size allows."""
        whole_words = look.size / 2  # Below this size, a long word is better broken.
        while True:
            block = self.block(text, look, width)
            breaks = look.size > whole_words and any(self.width(word, look) > width for word in text.split())
            if look.size <= self._smallest or (block.height <= height and not breaks):
                return block
            look = look._replace(size=max(self._smallest, look.size * _SHRINK))

    def clipped(self, text: str, look: Look, width: float) -> Piece:
        """One line, which ends in an ellipsis if there is more."""
        if self.width(text, look) > width:
            text = next(self._wrapped(text, look, width - self.width("…", look))) + "…"
        return drawn(look.line_height, partial(self._write, text, look, width))

    def late(self, text: Callable[[], str], look: Look, width: float) -> Piece:
        """For words with a page number in them, which is known only when all the pages are laid out."""
        room = self.block(text(), look, width).height
        return drawn(room, lambda canvas: self.block(text(), look, width).draw(canvas))

    def width(self, text: str, look: Look) -> float:
        return look.size * sum(self._advance(sign, look.bold) + look.tracking for sign in text)

    def _first_font(self, sign: str, bold: bool) -> str:
        fonts = self._fonts[bold]
        return next((font for font in fonts if _has(font, _printed(sign))), fonts[-1])

    def _sign_width(self, sign: str, bold: bool) -> float:
        return stringWidth(_printed(sign), self._font_of(sign, bold), 1)

    def _write(self, line: str, look: Look, width: float, canvas: Canvas) -> None:
        """Capitals stand in the middle of the line's height."""
        left = (width - self.width(line, look)) * look.align
        baseline = -(look.line_height + _CAPITAL * look.size) / 2
        canvas.setFillGray(look.grey)
        for font, signs in groupby(line, lambda sign: self._font_of(sign, look.bold)):
            run = "".join(signs)
            canvas.setFont(font, look.size)
            canvas.drawString(left, baseline, _printed(run), charSpace=look.tracking * look.size)
            left += self.width(run, look)

    def _wrapped(self, text: str, look: Look, width: float) -> Iterator[str]:
        line, used = "", 0.0
        for sign in text:
            used += self.width(sign, look)
            if line and sign != " " and used > width + 1e-6:
                done, _, line = line.rpartition(" ") if " " in line else (line, "", "")
                used = self.width(line + sign, look)
                yield done
            line += sign
        if line:
            yield line


def _printed(text: str) -> str:
    return text.replace("−", "–")  # The house font has no minus sign.


def _has(font: str, sign: str) -> bool:
    loaded: Any = getFont(font)
    return bool(loaded.face.charToGlyph.get(ord(sign)))


def _registered(path: str | os.PathLike[str]) -> str:
    try:
        data = Path(path).read_bytes()
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise PuzzleError(f"cannot read the font {path}: {cause.lower()}") from None
    name = f"cluegrid-{sha256(data).hexdigest()[:16]}"
    try:
        font: Any = TTFont(name, BytesIO(data))
        font.face.makeSubset(list(range(32, 127)))  # Or damage to the outlines would show only on saving.
        font.face.name = name.encode()  # ReportLab takes two fonts of one name to be the same.
        registerFont(font)
    except Exception as error:  # A damaged file fails in whatever way the parser stumbles.
        cause = str(error).removeprefix('TTF file "(ttf)": ')
        raise PuzzleError(f"{path} is not a TrueType font that can be embedded ({cause})") from None
    return name
