"""A figure as vector art on a ReportLab canvas. Lengths on the page are in points, and y grows upwards."""

from collections.abc import Callable
from functools import cache
from io import BytesIO
from itertools import groupby
from threading import Lock

from ..core.extras import needing
from .figure import Circle, Figure, Path, Shape, Text
from .glyphs import warn_of_missing
from .greys import GREYS, thick_enough, washes_first
from .theme import THEME, Style

with needing("pdf", "writing a PDF"):
    from pymupdf_fonts import myfont  # type: ignore[import-untyped]
    from reportlab.pdfbase.pdfmetrics import getFont, registerFont
    from reportlab.pdfbase.ttfonts import TTFont
    from reportlab.pdfgen.canvas import Canvas

_POINTS_A_UNIT = 0.75  # As large as a browser prints the SVG.
_LARGEST_PAGE = 14_400  # Viewers refuse more than 200 inches.
_ROUND, _EVEN_ODD = 1, 0
_FONT_LOCK = Lock()  # Documents share font objects, which seek in their files as they are embedded.


@cache
def house_font(*, bold: bool = False) -> str:
    """Register Noto Sans, and give its name in ReportLab."""
    name = "notosbo" if bold else "notos"
    registerFont(TTFont(f"cluegrid-{name}", BytesIO(myfont(name))))
    return f"cluegrid-{name}"


def document(size: tuple[float, float], title: str, author: str, fill: Callable[[Canvas], None]) -> bytes:
    """A PDF of the pages that `fill` draws. The same drawing always gives the same bytes."""
    file = BytesIO()
    with _FONT_LOCK:
        # The default first font would be listed in the file without being embedded.
        canvas = Canvas(file, pagesize=size, invariant=1, initialFontName=house_font())  # type: ignore[arg-type]
        canvas.setTitle(title)
        canvas.setAuthor(author)
        canvas.setSubject("")
        canvas.setCreator("cluegrid")
        fill(canvas)
        canvas.save()
    return file.getvalue()


def figure_pdf(figure: Figure, title: str = "") -> bytes:
    """A PDF of one page, cut to the picture's size."""
    scale = min(_POINTS_A_UNIT, _LARGEST_PAGE / max(figure.width, figure.height))
    width, height = figure.width * scale, figure.height * scale
    name = "".join(filter(str.isprintable, title))
    return document((width, height), name, "", lambda canvas: paint(canvas, figure, 0, height, scale))


def paint(canvas: Canvas, figure: Figure, left: float, top: float, scale: float, press: bool = False) -> None:
    """Draw the figure with its top left corner at that place, `scale` points to a unit.

    For a `press` it is in opaque greys, and no line is too thin to print.
    """
    known = getFont(house_font()).face.charToGlyph  # type: ignore[attr-defined]
    warn_of_missing(figure, "PDF", lambda sign: sign == "−" or ord(sign) in known)
    canvas.saveState()
    canvas.transform(scale, 0, 0, scale, left, top)
    canvas.setLineCap(_ROUND)
    canvas.setLineJoin(_ROUND)
    ordered = (washes_first(figure) if press else figure).shapes
    for role, shapes in groupby(ordered, key=lambda shape: shape.role):
        style = thick_enough(GREYS[role], scale) if press else THEME[role]
        canvas.saveState()
        (_take_up_greys if press else _take_up_colours)(canvas, style)
        if style.stroke:
            canvas.setLineWidth(style.width)
            canvas.setDash(list(style.dashes))
        for shape in shapes:
            _draw(canvas, shape, style)
        canvas.restoreState()
    canvas.restoreState()


def _take_up_colours(canvas: Canvas, style: Style) -> None:
    if style.fill:
        canvas.setFillColor(style.fill, alpha=style.fill_opacity)
    if style.stroke:
        canvas.setStrokeColor(style.stroke)


def _take_up_greys(canvas: Canvas, style: Style) -> None:
    """In DeviceGray, since a printer may take equal red, green and blue for colour."""
    for take, colour in ((canvas.setFillGray, style.fill), (canvas.setStrokeGray, style.stroke)):
        if colour:
            take(int(colour[1:3], 16) / 255)


def _draw(canvas: Canvas, shape: Shape, style: Style) -> None:
    """Each y is negated, since mirroring the canvas would mirror the text too."""
    stroke, fill = bool(style.stroke), bool(style.fill)
    match shape:
        case Circle():
            canvas.circle(shape.x, -shape.y, shape.radius, stroke=stroke, fill=fill)
        case Text():
            canvas.setFont(house_font(bold=True) if style.bold else house_font(), shape.size)
            text = shape.text.replace("−", "–")  # The font has no minus sign.
            width = canvas.stringWidth(text) * shape.stretch
            line = canvas.beginText(shape.x - (width if shape.ends_at_x else width / 2), -shape.y)
            line.setHorizScale(100 * shape.stretch)
            line.textLine(text)
            canvas.drawText(line)
        case Path():
            path = canvas.beginPath()
            pen: dict[str, Callable[..., None]]
            pen = {"M": path.moveTo, "L": path.lineTo, "C": path.curveTo, "Z": path.close}
            for command, numbers in shape.segments():
                pen[command](*(-number if index % 2 else number for index, number in enumerate(numbers)))
            canvas.drawPath(path, stroke=stroke, fill=fill, fillMode=_EVEN_ODD)
