"""Writes the icons that answers are drawn from, and their licences.

scripts/icons.csv gives each icon's name, its source, and the least number of cells along its longer side at
which a model that looked at generated answers could still name it.
This needs npm, and the extras png and picture.
"""

import base64
import csv
import io
import subprocess
import tarfile
import tempfile
import zlib
from pathlib import Path

import resvg_py
from PIL import Image, ImageChops, ImageOps

HERE = Path(__file__).resolve().parent
TARGET = HERE.parent / "src" / "cluegrid" / "engine" / "making" / "icons"
SETS = {
    "mdi": ("@mdi/svg@7.4.47", "svg/{}.svg"),
    "phosphor": ("@phosphor-icons/core@2.1.1", "assets/fill/{}-fill.svg"),
}
PIXELS = 96
"""Both sets are drawn on grids, of 24 and 32 squares, that divide this."""


def files_of(package: str) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", package], cwd=folder, check=True)
        with tarfile.open(next(Path(folder).iterdir())) as archive:
            return {
                member.name.removeprefix("package/"): archive.extractfile(member).read()
                for member in archive
                if member.isfile()
            }


def bitmap_of(svg: bytes) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg_string=svg.decode(), width=PIXELS, height=PIXELS)
    ink = Image.open(io.BytesIO(bytes(png))).getchannel("A").point(lambda tone: 255 * (tone >= 128))
    ink = ink.crop(ink.getbbox())
    for reflect in (ImageOps.mirror, ImageOps.flip):
        # Rounding leaves a symmetric drawing a few pixels short of it.
        if 100 * ImageChops.difference(ink, reflect(ink)).histogram()[255] < ink.width * ink.height:
            ink = ImageChops.lighter(ink, reflect(ink))
    return ink.convert("1")


def main() -> None:
    files = {name: files_of(package) for name, (package, _) in SETS.items()}
    lines = []
    for icon in csv.DictReader((HERE / "icons.csv").read_text(encoding="utf-8").splitlines()):
        source, stem = icon["source"].split("/")
        bitmap = bitmap_of(files[source][SETS[source][1].format(stem)])
        packed = base64.b64encode(zlib.compress(bitmap.tobytes(), 9)).decode()
        lines.append(f"{icon['name']},{icon['least']},{bitmap.height},{bitmap.width},{packed}\n")
    (TARGET / "icons.csv").write_bytes("".join(lines).encode())
    for name, each in files.items():
        (TARGET / f"LICENSE-{name}.txt").write_bytes(each["LICENSE"].replace(b"\r", b""))


if __name__ == "__main__":
    main()
