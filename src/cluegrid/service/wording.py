"""The library's messages in the page's terms. Its own advice is for programs and the command line."""

import re

from ..formats import FORMATS

_FORMAT = "|".join(map(re.escape, sorted(FORMATS, key=len, reverse=True)))
_REWORDINGS = (
    (r" \(\w+= in Python\)", ""),
    (r"give --genre or a title line(; choose from .*)?", "choose the genre, or add a title line"),
    (r"(say which with|give) --genre", "choose the genre"),
    (r"--genre says otherwise", "to read it as another, choose the genre in Open"),
    (rf"^({_FORMAT}) (cannot hold|holds)", r"this format \2"),
    (r"the puzzle's \"marks\"", "your marks"),
    (r"\bpenpa or json can\b", "a Penpa+ link or json can"),
    (r"\bjson can\b", "a JSON record can"),
    (r"\buse json\b", "use a JSON record"),
    # The page has no control for any other option, so advice that names one is of no use.
    # A clause with a quote in it holds the user's own text.
    (r"""[:;] [^:;'"]*(?<= )--[a-z][^:;'"]*$""", ""),
)


def for_the_page(message: str) -> str:
    for pattern, words in _REWORDINGS:
        message = re.sub(pattern, words, message)
    return message
