"""An explanation as one web page that needs nothing else."""

import json
from base64 import b64encode
from hashlib import sha256
from html import escape
from importlib.resources import files
from string import Template

from ...core.errors import PuzzleError, quoted
from ...operations.explain import Explanation
from ..pictures import name_of
from .storyboard import storyboard


def to_html(explanation: Explanation) -> str:
    """A self-contained page that steps forwards and backwards through the explanation."""
    if not isinstance(explanation, Explanation):
        raise PuzzleError(f"a walkthrough is of what explain returns, not {quoted(explanation)}")
    page, style, script = (
        files(__name__).joinpath(f"page.{suffix}").read_text(encoding="utf-8")
        for suffix in ("html", "css", "js")
    )
    story = json.dumps(storyboard(explanation), separators=(",", ":"), ensure_ascii=False)
    return Template(page).substitute(
        title=escape("".join(filter(str.isprintable, name_of(explanation.puzzle)))),
        style=style,
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        story=story.replace("<", r"\u003c"),  # No text may end the element that holds it.
    )
