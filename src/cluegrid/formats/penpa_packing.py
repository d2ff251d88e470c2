"""How Penpa+ squeezes text into a link."""

import base64
import re
import zlib
from urllib.parse import unquote

from ..core.errors import PuzzleError
from .text import MAX_CHARACTERS

_WORDS = dict(
    pair.split("=")
    for pair in re.findall(
        r"\S+",
        "9=qa Q=pu_q A=pu_a G=grid M=edit_mode S=surface L=line E=lineE W=wall C=cage N=number Y=symbol "
        "P=special B=board R=command_redo U=command_undo 8=command_replay 1=numberS F=freeline 2=freelineE "
        "T=thermo 3=arrows D=direction 0=squareframe 5=polygon 4=deletelineE 6=killercages 7=nobulbthermo "
        "_=__a",
    )
)
_EXPANDED = {"zZ": "z", "zO": "null"} | {f"z{sign}": f'"{word}"' for sign, word in _WORDS.items()}


def unpack(data: str) -> str:
    try:
        packed = base64.b64decode(unquote(data).rstrip(".=") + "==")
        _check_size(packed)
        return zlib.decompress(packed, -zlib.MAX_WBITS).decode(errors="replace")
    except PuzzleError:
        raise
    except (ValueError, zlib.error):
        raise PuzzleError("the Penpa+ link is cut short or damaged: copy all of it again") from None


def _check_size(packed: bytes) -> None:
    """Inflate a piece at a time, keeping none."""
    inflater, size = zlib.decompressobj(-zlib.MAX_WBITS), 0
    while not inflater.eof and (piece := inflater.decompress(packed, 1 << 20)):
        packed, size = inflater.unconsumed_tail, size + len(piece)
        if size > MAX_CHARACTERS:
            raise PuzzleError(f"the Penpa+ link inflates past the limit of {MAX_CHARACTERS:,} characters")


def pack(text: str) -> str:
    return base64.b64encode(zlib.compress(text.encode(errors="replace"), 9, -zlib.MAX_WBITS)).decode()


def expand(text: str) -> str:
    if text.count("z") > MAX_CHARACTERS // 16:
        raise PuzzleError(f"the Penpa+ link expands past the limit of {MAX_CHARACTERS:,} characters")
    return re.sub(r"z[0-9A-Z_]", lambda sign: _EXPANDED.get(sign[0], sign[0]), text)


def escape(text: str) -> str:
    """Text that `expand` gives back as it was."""
    return text.replace("z", "zZ")
