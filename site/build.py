"""Builds the page as static files, which any web host can serve."""

import argparse
import base64
import gzip
import hashlib
import json
import re
import shutil
import sys
import tempfile
import zipfile
from pathlib import Path

import toolchain
from toolchain import PINNED, ROOT, TOOLS, run

HERE = ROOT / "site"
MOST_GZIPPED = 8_000_000
# What the service imports, beside Pillow and the standard library.
PURE_PACKAGES = "click", "openpyxl", "et_xmlfile"
UNUSED_STANDARD = (
    "_pyrepl doctest.py imaplib.py mailbox.py multiprocessing optparse.py pdb.py pickletools.py pydoc.py "
    "unittest wsgiref xmlrpc"
)
UNUSED_OWN = "static", "cli", "testing", "book", "batches", "__pycache__", "*.so", "*.pyd", "*.pyi"
# The browser hands over every picture as a TGA.
UNUSED_PILLOW = ("[!T]*ImagePlugin.py",)


def pack(folder: Path, packed: Path) -> None:
    """As bytecode, since compiling is most of what a browser would spend on starting.

    It is a zip that is gzipped whole, which is a quarter smaller than one that is compressed file by file.
    """
    lean = "-OO", "-X", "no_debug_ranges"
    run(
        "python", *lean, "-m", "compileall", "-qb", "--invalidation-mode=unchecked-hash", "-s", folder, folder
    )
    with zipfile.ZipFile(plain := folder.with_suffix(".zip"), "w") as archive:
        for file in sorted(folder.rglob("*")):
            if file.is_file() and file.suffix not in (".py", ".pyi"):
                archive.writestr(zipfile.ZipInfo(file.relative_to(folder).as_posix()), file.read_bytes())
    packed.write_bytes(gzip.compress(plain.read_bytes(), mtime=0))


def add_python(site: Path, pyodide: Path, scratch: Path) -> None:
    (python := site / "python").mkdir()
    for name in ("pyodide.asm.js", "pyodide.asm.wasm"):
        shutil.copyfile(pyodide / name, python / name)
    shutil.copyfile(pyodide / "pyodide.mjs", python / "pyodide.js")  # Not every host knows .mjs.
    lock = json.loads((pyodide / "pyodide-lock.json").read_text())
    (python / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": {}}))

    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as standard:
        used = (name for name in standard.namelist() if name.split("/")[0] not in UNUSED_STANDARD.split())
        standard.extractall(scratch / "standard", used)
    pack(scratch / "standard", python / "standard.bin")

    packages, leaving = scratch / "packages", shutil.ignore_patterns
    run("python", "-m", "pip", "install", *PINNED, "--no-compile", "--target", packages, *PURE_PACKAGES)
    add_licences(site, packages)
    for metadata in list(packages.glob("*.dist-info")):
        shutil.rmtree(metadata)
    shutil.copytree(ROOT / "src" / "cluegrid", packages / "cluegrid", ignore=leaving(*UNUSED_OWN))
    shutil.copytree(toolchain.pillow() / "src" / "PIL", packages / "PIL", ignore=leaving(*UNUSED_PILLOW))
    toolchain.compile_modules(packages)
    pack(packages, python / "packages.bin")

    large = (python / name for name in ("pyodide.asm.wasm", "standard.bin", "packages.bin"))
    (site / "build.js").write_text(f"export const BYTES_TO_LOAD = {sum(f.stat().st_size for f in large)};\n")


def add_licences(site: Path, packages: Path) -> None:
    library = TOOLS / "lib" / f"python{toolchain.PYTHON}"
    texts = {
        "cluegrid": ROOT / "LICENSE",
        **{
            f"Icons: {file.stem}": file
            for file in sorted(ROOT.glob("src/cluegrid/engine/making/icons/*.txt"))
        },
        "Python": library / "LICENSE.txt",
        "Emscripten": TOOLS / "lib" / f"emscripten-{toolchain.EMSCRIPTEN}" / "LICENSE",
        "Pillow": toolchain.pillow() / "LICENSE",
    }
    for name in (*PURE_PACKAGES, "nanobind"):
        folder = library / "site-packages" if name == "nanobind" else packages
        texts[name], *_ = sorted(folder.glob(f"{name}-*.dist-info/**/LICEN[CS]E*"), reverse=True)
    parts = [
        f"Pyodide {toolchain.PYODIDE}\n\nIt is under the Mozilla Public License 2.0, which is at "
        "https://mozilla.org/MPL/2.0/.\nIts source is at https://github.com/pyodide/pyodide.\n",
        *(f"{name}\n\n{file.read_text(encoding='utf-8')}" for name, file in texts.items()),
    ]
    (site / "licences.txt").write_text(f"\n{'=' * 79}\n".join(parts), encoding="utf-8")


def add_page(site: Path) -> None:
    shutil.copytree(ROOT / "src" / "cluegrid" / "web" / "static", site)
    shutil.copytree(HERE / "page", site, dirs_exist_ok=True)
    index, title = site / "index.html", "  <title>"
    text = index.read_text(encoding="utf-8").replace(title, (HERE / "head.html").read_text() + title, 1)
    index.write_text(text, encoding="utf-8")
    # A phone cuts its own shape from the full icon, so that one has no corners, and a wide rim.
    icon = (site / "icon.svg").read_text()
    full = icon.replace("0 0 32 32", "-4 -4 40 40").replace(
        'width="32" height="32" rx="8"', 'x="-4" y="-4" width="40" height="40"'
    )
    for name, svg, side in (("192", icon, 192), ("512", icon, 512), ("full", full, 512)):
        (source := site / "source.svg").write_text(svg)
        run("resvg", "--width", side, source, site / f"icon-{name}.png")
        source.unlink()


def add_file_list(site: Path) -> None:
    """Tells the service worker what to store. A browser updates the page when that list changes."""
    worker, files = site / "service-worker.js", {}
    for file in sorted(site.rglob("*")):
        if file.is_file() and file != worker:
            digest = base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()
            files[file.relative_to(site).as_posix()] = f"sha256-{digest}"
    listed = json.dumps(files, indent=2)
    version = hashlib.sha256(listed.encode()).hexdigest()[:16]
    text = (HERE / "page" / worker.name).read_text()
    worker.write_text(f'const VERSION = "{version}";\nconst FILES = {listed};\n\n{text}')


def remove_earlier_build(folder: Path) -> None:
    """Other files, such as a host's settings, stay."""
    for name in re.findall(r'"(\w[\w./-]*)": "sha256-', (folder / "service-worker.js").read_text()):
        (folder / name).unlink(missing_ok=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/site", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "dist" / "site")
    folder = parser.parse_args().folder.resolve()
    is_ours = all((folder / name).exists() for name in ("python/packages.bin", "service-worker.js"))
    if folder.exists() and not is_ours and (folder.is_file() or any(folder.iterdir())):
        sys.exit(f"{folder} holds something else: name a new folder, or one that this script has built")
    print("Installing the tools ...", file=sys.stderr)
    toolchain.install_tools()
    pyodide = toolchain.pyodide()
    print("Compiling ...", file=sys.stderr)
    with tempfile.TemporaryDirectory() as scratch:
        add_page(site := Path(scratch) / "site")
        add_python(site, pyodide, Path(scratch))
        run("node", HERE / "prepare.mjs", pyodide, scratch, site)
        add_file_list(site)
        size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in site.rglob("*") if file.is_file())
        if size > MOST_GZIPPED:
            sys.exit(f"the page is {size:,} bytes gzipped, which is past its limit of {MOST_GZIPPED:,}")
        if is_ours:
            remove_earlier_build(folder)
        shutil.copytree(site, folder, dirs_exist_ok=True)
    print(f"Built {folder}: {size / 1e6:.1f} MB gzipped.")


if __name__ == "__main__":
    main()
