"""A reply's lines, without the Markdown, LaTeX and labels that dress its rows."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

CELL_NAME = re.compile(r"(?i)\br\d{1,9}c\d{1,9}\b")
_WORD = re.compile(r"(?!(?:empty|null|none|true|false|nan)\b)\b[A-Za-z][a-z]{2,}\b")
_ROW_NAME = re.compile(r"(?i)^\W{0,4}(?:row|r) ?\d+\W{0,2}[:=]\**")
_BULLET = re.compile(r"\s*+(?:[-*•]|\d+[.)]) +")
_ROUND_LINKS = re.compile(r"(?i)#.*|^(?!.*r\d+c\d+.*:)[^:]{0,12}:|\b(?:bridges?|to|and)\b")
_DASH = "-–—>→,"
_PLAINER = str.maketrans("\xa0⬛⬜", " ■□", "\ufe0f")


def plain_lines(text: str) -> list[str]:
    """Each fence has a line to itself, and the tags of an answer become fences."""
    text = re.sub(r"(?s)\A.*</think(ing)?>|<think(ing)?>.*", "", text)
    text = re.sub(r"\x1b\[[\d;]*m", "", text).translate(_PLAINER)
    text = re.sub(r"(?m) (?:#|//) [A-Za-z]{3}.*" + "|^> ?" * ("> ```" in text), "", text)
    text = re.sub(
        r"(?i)```++[a-z]*+(?=[ \r]*$)|```++|^~~~++|</?(?:final.?)?(?:answer|solution)>",
        "\n```\n",
        text,
        flags=re.M,
    )
    if "\\begin{" in text:
        text = re.sub(r"\\boxed\{|\\begin\{\w+\}(\{[^{}]*\})?|\\end\{\w+\}+|\$\$|\\[][]", "\n\n", text)
        text = re.sub(r"\\\\\s*+(\\hline\s*+)?", "\n", text).replace("\\hline", "").replace("&", " ")
    return text.splitlines()


def is_prose(line: str) -> bool:
    """One word alone may be a row of letters that stand for pieces."""
    if CELL_NAME.search(line):
        is_joined = len(CELL_NAME.findall(line)) > 1 or re.match(r"(->|[-→])r", line)
        return not is_joined or bool(_WORD.search(_ROUND_LINKS.sub("", line)))
    line = _ROW_NAME.sub("", line).strip()
    return line.rstrip("*_").endswith(":") or bool(
        re.search("[=✓✔]", line) or (_WORD.search(line) and " " in line)
    )


def untabled(lines: Sequence[str], width: int) -> Iterator[str]:
    """The rows of Markdown tables as plain cells, without the rows' names or the rule under the heading."""
    for is_table, group in groupby(lines, lambda line: line.lstrip().startswith("|")):
        rows = list(group)
        is_ruled = rows[1:] and "-" in rows[1] and not rows[1].strip(" |:-")
        if not (is_table and (is_ruled or all(row.count("|") == width + 1 for row in rows))):
            yield from rows
            continue
        cells = [
            [cell.strip() or "." for cell in row.replace("**", "").strip().split("|")[1:-1]] for row in rows
        ]
        typed = [" ".join(row[len(row) == width + 1 :]) for row in cells]
        yield from (typed[0], "", *typed[2:]) if is_ruled else typed


def bare_rows(lines: Sequence[str], width: int) -> str:
    rows = [
        re.sub(r"(\*\*|`)([^*`]+)\1$", r"\2", _ROW_NAME.sub("", line).strip())
        for line in lines
        if line.strip()
    ]
    if any(map(CELL_NAME.search, rows)):
        return "\n".join(_links(rows))
    # A row may also start with a dash or a star that is one of its cells.
    for lead in (re.compile(r"> +"), _BULLET):
        if all(lead.match(row) and len(row.split()) != width for row in rows):
            rows = [lead.sub("", row, count=1) for row in rows]
    return "\n".join(rows)


def _links(rows: Sequence[str]) -> Iterator[str]:
    """A path to a line, with any number of bridges after it. A path may be wrapped."""
    text = re.sub(rf"(?<=\d) *+[{_DASH}]++ *+\n|\n(?:->|[-→])(?=r)", "-", "\n".join(rows))
    for row in text.splitlines():
        for part in _ROUND_LINKS.sub("", row).split(";"):
            cells, rest = CELL_NAME.findall(part), CELL_NAME.split(part)
            if not cells:
                continue
            joints = ["=" if "=" in between else "-" for between in rest[1:-1]]
            # In "r1c1-r1c2, r3c1-r3c2", the comma parts two paths.
            if any(re.search("[-–→>]", between) for between in rest[1:-1]):
                joints = [
                    "\n" if between.strip() in (",", "") else joint
                    for between, joint in zip(rest[1:], joints, strict=False)
                ]
            count = re.search(r"\d+", rest[-1])
            yield "".join(cell + joint for cell, joint in zip(cells, [*joints, " "], strict=True)) + (
                count[0] if count else ""
            )
