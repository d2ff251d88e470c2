"""A printer's check of a PDF. It follows the file's own operators, and shares no code with what wrote it."""

import re
import zlib
from base64 import a85decode
from dataclasses import dataclass, field, replace
from math import inf, sqrt

TOKEN = re.compile(rb"\((?:\\.|[^\\)])*\)|\[[^\]]*\]|[^\s(\[]+", re.DOTALL)
ESCAPE = re.compile(rb"\\([0-7]{1,3}|.)", re.DOTALL)
HARMLESS = {"J", "j", "d", "h", "TL", "T*", "ET"}
OUTER_MARGIN = 18
NO_WIDTHS = [0] * 256  # Of a font that is not embedded.


@dataclass(frozen=True)
class State:
    matrix: tuple = (1, 0, 0, 1, 0, 0)
    line: float = 1
    fill: float = 0
    stroke: float = 0
    font: str = ""
    size: float = 0
    spacing: float = 0
    stretch: float = 100

    def place(self, x, y):
        a, b, c, d, e, f = self.matrix
        return a * x + c * y + e, b * x + d * y + f

    @property
    def scale(self):
        a, b, c, d, *_ = self.matrix
        return sqrt(abs(a * d - b * c))


@dataclass
class Page:
    width: float
    height: float
    ink: list = field(default_factory=list)
    """The corners of everything that is painted."""
    sizes: set = field(default_factory=set)
    lines: set = field(default_factory=set)
    greys: set = field(default_factory=set)
    strange: set = field(default_factory=set)
    """Operators that are not known to keep to opaque DeviceGray."""

    @property
    def margins(self):
        """Left, right, bottom and top."""
        xs, ys = zip(*self.ink, strict=True) if self.ink else ([self.width / 2], [self.height / 2])
        return min(xs), self.width - max(xs), min(ys), self.height - max(ys)


def gutter(pages):
    limits = (150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (inf, 0.875)
    return 72 * next(inches for most, inches in limits if pages <= most)


def faults(data):
    """Each limit of print-on-demand that the file breaks, with the first page on which it does."""
    found, pages = {}, pages_of(data)
    dictionaries = re.sub(rb"(?s)stream\r?\n.*?endstream", b"", data)
    if re.search(rb"/(ExtGState|SMask|XObject|Shading|Pattern|ColorSpace|Group)\b", dictionaries):
        found["resources"] = 0
    if len(re.findall(rb"/Type /Font\s", dictionaries)) != dictionaries.count(b"/FontFile2"):
        found["fonts"] = 0
    for number, page in enumerate(pages, 1):
        left, right, *rest = page.margins
        broken = {
            "colour": page.strange,
            "type": min(page.sizes, default=inf) < 7,
            "lines": min(page.lines, default=inf) < 0.75,
            "greys": any(0.9 < grey < 1 for grey in page.greys),
            "gutter": (left if number % 2 else right) < gutter(len(pages)),
            "margins": min(left, right, *rest) < OUTER_MARGIN,
        }
        for limit in filter(broken.get, broken):
            found.setdefault(limit, number)
    return found


def pages_of(data):
    objects = dict(re.findall(rb"(?s)\n(\d+) 0 obj(.*?)endobj(?=\n\d+ 0 obj|\nxref)", data))
    widths = {
        re.search(rb"/Name (\S+)", font)[1].decode(): list(map(float, found[1].split()))
        for font in objects.values()
        if (found := re.search(rb"/Widths \[([^\]]*)\]", font))
    }
    pages = []
    for number in re.findall(rb"(\d+) 0 R", re.search(rb"/Kids \[([^\]]*)\]", data)[1]):
        size = re.search(rb"/MediaBox \[ 0 0 (\S+) (\S+)", objects[number]).groups()
        contents = objects[re.search(rb"/Contents (\d+)", objects[number])[1]]
        packed = re.search(rb"(?s)stream\r?\n(.*)endstream", contents)[1]
        stream = zlib.decompress(a85decode(packed.strip(), adobe=True))
        pages.append(follow(stream, Page(*map(float, size)), widths))
    return pages


def follow(stream, page, widths):
    state, saved, operands, path, pen = State(), [], [], [], (0, 0)
    for token in TOKEN.findall(stream):
        if token[:1] in b"(/[-.0123456789":
            operands.append(token)
            continue
        operator, given, operands = token.decode(), operands, []
        numbers = [float(each) for each in given if each[:1] not in b"(/["]
        match operator:
            case "q":
                saved.append(state)
            case "Q":
                state = saved.pop()
            case "cm":
                linear = replace(state, matrix=(*state.matrix[:4], 0, 0))
                axes = *linear.place(*numbers[:2]), *linear.place(*numbers[2:4])
                state = replace(state, matrix=(*axes, *state.place(*numbers[4:])))
            case "w" | "g" | "G" | "Tc" | "Tz":
                name = {"w": "line", "g": "fill", "G": "stroke", "Tc": "spacing", "Tz": "stretch"}[operator]
                state = replace(state, **{name: numbers[0]})
            case "Tf":
                state = replace(state, font=given[0].decode(), size=numbers[0])
            case "BT":
                pen = 0, 0
            case "Tm" if numbers[:4] == [1, 0, 0, 1]:
                pen = numbers[4:]
            case "Tj":
                codes = ESCAPE.sub(unescaped, given[0][1:-1])
                width = (state.stretch / 100) * sum(
                    widths.get(state.font, NO_WIDTHS)[code] / 1000 * state.size + state.spacing
                    for code in codes
                )
                x, y = pen
                page.ink += state.place(x, y - state.size / 4), state.place(x + width, y + 0.8 * state.size)
                page.sizes.add(state.size * state.scale)
                page.greys.add(state.fill)
                pen = x + width, y
            case "m" | "l" | "c":
                path += map(state.place, numbers[::2], numbers[1::2])
            case "re":
                x, y, width, height = numbers
                path += state.place(x, y), state.place(x + width, y + height)
            case "n":
                path = []
            case "S" | "f" | "f*" | "B" | "B*":
                paint(page, state, path, operator[0])
                path = []
            case _ if operator not in HARMLESS:
                page.strange.add(operator)
    return page


def paint(page, state, path, how):
    xs, ys = zip(*path, strict=True)
    line = 0 if how == "f" else state.line * state.scale
    page.ink += (min(xs) - line / 2, min(ys) - line / 2), (max(xs) + line / 2, max(ys) + line / 2)
    page.greys |= {"S": {state.stroke}, "f": {state.fill}, "B": {state.stroke, state.fill}}[how]
    # A thin filled shape is a line too.
    page.lines.add(round(min(max(xs) - min(xs), max(ys) - min(ys)), 6) if how == "f" else line)


def unescaped(found):
    return bytes([int(found[1], 8)]) if found[1].isdigit() else found[1]
