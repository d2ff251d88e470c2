"""A figure as SVG.

Shapes are grouped by role. A group has its role as its class and the theme as plain attributes, so it
needs no style sheet, yet yields to one. There are no ids: any number of pictures can share a page.
"""

from collections.abc import Callable, Iterator
from html import escape
from itertools import groupby

from .figure import DIGIT_WIDTH, Circle, Figure, Path, Point, Shape, Text
from .glyphs import BOLD_PEN, PEN, strokes_of
from .theme import THEME

_DEFAULTS = (
    'stroke-linecap="round" stroke-linejoin="round" fill-rule="evenodd" text-anchor="middle" '
    "font-family=\"Helvetica, Arial, 'Liberation Sans', sans-serif\""
)


def document(figure: Figure, title: str = "", *, size: Point | None = None, fonts: bool = True) -> str:
    """A whole SVG file, `size` pixels wide and high. Without `fonts`, text is drawn as strokes."""
    shown = 'width="{}" height="{}"'.format(*map(_number, size or (figure.width, figure.height)))
    width, height = _number(figure.width), _number(figure.height)
    name = escape("".join(filter(str.isprintable, title)))  # XML cannot hold control characters.
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="cluegrid" role="img" {shown} '
        f'viewBox="0 0 {width} {height}">\n<title>{name}</title>\n'
        f"{fragment(figure, fonts=fonts)}\n</svg>\n"
    )


def fragment(figure: Figure, *, fonts: bool = True) -> str:
    """One <g> element, to place in a document."""
    return "\n".join([f"<g {_DEFAULTS}>", *_groups(figure, _text if fonts else _strokes), "</g>"])


def by_role(figure: Figure) -> list[tuple[str, str]]:
    """(role, elements) in painting order, for a page that supplies each role's `attributes` itself."""
    groups = groupby(figure.shapes, key=lambda shape: shape.role)
    return [(role, "".join(_element(shape, _text) for shape in shapes)) for role, shapes in groups]


def _groups(figure: Figure, text: Callable[[Text], str]) -> Iterator[str]:
    for role, shapes in groupby(figure.shapes, key=lambda shape: shape.role):
        yield f'<g class="{role}" {attributes(role)}>'
        yield from (_element(shape, text) for shape in shapes)
        yield "</g>"


def attributes(role: str) -> str:
    style = THEME[role]
    values = {
        "fill": style.fill or "none",
        "fill-opacity": style.fill_opacity < 1 and style.fill_opacity,
        "font-weight": style.bold and "bold",
        "stroke": style.stroke,
        "stroke-width": style.width,
        "stroke-dasharray": " ".join(map(str, style.dashes)),
    }
    return " ".join(f'{name}="{value}"' for name, value in values.items() if value)


def _element(shape: Shape, text: Callable[[Text], str]) -> str:
    if isinstance(shape, Path):
        data = "".join(command + " ".join(map(_number, numbers)) for command, numbers in shape.segments())
        return f'<path d="{data}"/>'
    if isinstance(shape, Circle):
        return f'<circle cx="{_number(shape.x)}" cy="{_number(shape.y)}" r="{_number(shape.radius)}"/>'
    return text(shape)


def _text(text: Text) -> str:
    anchor = ' text-anchor="end"' if text.ends_at_x else ""
    place = f'x="{_number(text.x)}" y="{_number(text.y)}" font-size="{_number(text.size)}"'
    return f"<text {place}{anchor}>{escape(text.text)}</text>"


def _strokes(text: Text) -> str:
    step = DIGIT_WIDTH * text.size
    left = text.x - step * len(text.text) / (1 if text.ends_at_x else 2)
    return "".join(
        f'<path transform="translate({_number(left + index * step)} {_number(text.y)})'
        f'scale({text.size / 100:g})" d="{strokes_of(sign)}" fill="none" '
        f'stroke="{THEME[text.role].fill}" stroke-width="{BOLD_PEN if THEME[text.role].bold else PEN}"/>'
        for index, sign in enumerate(text.text)
    )


def _number(value: float) -> str:
    return f"{value:.1f}".removesuffix(".0")
