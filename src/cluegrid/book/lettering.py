"""Setting plain text. Nothing in it is markup, and each character takes the first font that has it."""

import os
import unicodedata
from collections.abc import Iterator, Sequence
from hashlib import sha256
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from ..core.errors import PuzzleError, quoted
from ..core.extras import needing
from .paper import Box

with needing("pdf", "writing a PDF"):
    from reportlab.pdfbase.pdfmetrics import getFont, registerFont, stringWidth
    from reportlab.pdfbase.ttfonts import TTFont
    from reportlab.pdfgen.canvas import Canvas

    from ..draw.pdf import house_font

MAX_CHARACTERS = 300
_LEADING = 1.35
_SHRINK = 0.95


class Look(NamedTuple):
    size: float
    bold: bool = False
    colour: str = "#000000"
    align: float = 0
    """The share of a line's spare width that goes on its left: 0.5 centres it."""


class Block(NamedTuple):
    """Text that has been broken into lines."""

    lines: Sequence[str]
    look: Look

    @property
    def height(self) -> float:
        return len(self.lines) * self.look.size * _LEADING


class Lettering:
    def __init__(self, font: str | os.PathLike[str] | None = None) -> None:
        own = [] if font is None else [_registered(font)]
        self._fonts = {bold: [*own, house_font(bold=bold)] for bold in (False, True)}

    def checked(self, text: str, what: str) -> str:
        """A user's text on one line, with its accents composed. PuzzleError if it would not print right."""
        if not isinstance(text, str):
            raise PuzzleError(f"{what} must be text, not {quoted(text)}")
        visible = "".join(sign for sign in text if unicodedata.category(sign) != "Cf")
        text = unicodedata.normalize("NFC", " ".join(visible.split()))
        if len(text) > MAX_CHARACTERS:
            raise PuzzleError(f"{what} is past the limit of {MAX_CHARACTERS} characters")
        for sign in text:
            named = f"{sign!r} (U+{ord(sign):04X})"
            if unicodedata.bidirectional(sign) in ("R", "AL"):
                raise PuzzleError(f"{what} has {named}, but a book cannot set text from right to left")
            if not (sign.isprintable() and any(_has(font, sign) for font in self._fonts[False])):
                raise PuzzleError(f"{what} has {named}, which the font lacks: give another with --font")
        return text

    def block(self, text: str, look: Look, width: float, height: float) -> Block:
        """The text wrapped to the width, and shrunk until it fits the height."""
        whole_words = look.size / 2  # Below this size, a long word is better broken.
        while True:
            block = Block(list(self._lines(text, look, width)), look)
            breaks = look.size > whole_words and any(self.width(word, look) > width for word in text.split())
            if block.height <= height and not breaks:
                return block
            look = look._replace(size=look.size * _SHRINK)

    def write(self, canvas: Canvas, block: Block, box: Box) -> Box:
        """Write at the top of the box, and give what remains of it."""
        look = block.look
        canvas.setFillColor(look.colour)
        for row, line in enumerate(block.lines):
            left = box.left + (box.width - self.width(line, look)) * look.align
            for font, run in self._runs(line, look):
                canvas.setFont(font, look.size)
                canvas.drawString(left, box.top - look.size * (1 + row * _LEADING), run)
                left += stringWidth(run, font, look.size)
        return box.below(block.height)

    def width(self, text: str, look: Look) -> float:
        return sum(stringWidth(run, font, look.size) for font, run in self._runs(text, look))

    def _runs(self, text: str, look: Look) -> Iterator[tuple[str, str]]:
        fonts = self._fonts[look.bold]
        text = text.replace("−", "–")  # The house font has no minus sign.
        for font, signs in groupby(text, lambda sign: next((f for f in fonts if _has(f, sign)), fonts[-1])):
            yield font, "".join(signs)

    def _lines(self, text: str, look: Look, width: float) -> Iterator[str]:
        line = ""
        for sign in text:
            if line and sign != " " and self.width(line + sign, look) > width:
                done, _, line = line.rpartition(" ") if " " in line else (line, "", "")
                yield done
            line += sign
        if line:
            yield line


def _has(font: str, sign: str) -> bool:
    loaded: Any = getFont(font)
    return bool(loaded.face.charToGlyph.get(ord(sign)))


def _registered(path: str | os.PathLike[str]) -> str:
    try:
        data = Path(path).read_bytes()
    except OSError as error:
        raise PuzzleError(f"cannot read the font {path}: {(error.strerror or str(error)).lower()}") from None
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
