"""Every example in the README and the manual runs, and prints what the page says."""

import doctest
import os
import re
import runpy
import shutil
import subprocess
import sysconfig
from importlib import import_module
from pathlib import Path

import pytest
from registry import own_registry
from running import ON_WINDOWS

from cluegrid import rules
from cluegrid.genres import BUILT_IN

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE

each_page = pytest.mark.parametrize("page", PAGES, ids=[page.name for page in PAGES])


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL
    )


@pytest.fixture
def shell(tmp_path, monkeypatch):
    """Runs a line in a folder that has the examples, so that what it writes lands there."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return lambda line: subprocess.run(line, shell=True, encoding="utf-8", check=False, **streams)


@each_page
def test_examples(page, shell):
    if ON_WINDOWS and re.search(r"^\$ (?!cluegrid)|^\$ .*'", "".join(blocks(page, "console")), re.MULTILINE):
        pytest.skip("the page uses the quotes or the programs of a POSIX shell")
    for block in blocks(page, "console"):
        for command, expected in re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
            printed = shell(command).stdout
            assert doctest.OutputChecker().check_output(expected, printed, FLAGS), f"$ {command}\n{printed}"
    session = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "pycon")), {}, page.name, None, 0)
    with own_registry():
        assert doctest.DocTestRunner(optionflags=FLAGS).run(session).failed == 0
    if page.name == "README.md":
        for line in re.findall(r"^cluegrid [^#\n]*", "".join(blocks(page, "sh")), re.MULTILINE):
            assert shell(line).returncode == 0, line


@each_page
def test_links_and_quoted_source(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]
    sources = [*(ROOT / "src").rglob("*.py"), *(ROOT / "examples").glob("*.py")]
    for quotation in blocks(page, "python"):
        assert any(quotation in path.read_text(encoding="utf-8") for path in sources)


def test_the_tutorial_quotes_all_of_the_files_that_it_runs():
    quoted = "".join(blocks(ROOT / "docs" / "adding-a-genre.md", "python"))
    files = [(ROOT / "examples" / name).read_text(encoding="utf-8") for name in ("canal.py", "diagonal.py")]
    assert quoted.split() == "".join(text.partition("\n")[2] for text in files).split()


def test_the_reference_has_every_public_name():
    text = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    assert set(rules.__all__) - set(re.findall(r"`(\w+)", text)) == set()


def test_the_reference_has_the_names_for_variants():
    table = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8").partition("## Names for variants")[2]
    rows = [
        re.findall(r"`([\w.]+)`", row) for row in table.partition("## ")[0].splitlines() if row[:3] == "| `"
    ]
    assert {name for _, name, *_ in rows} == set(BUILT_IN) - {"gridflip"}
    for module, name, *parts in rows:
        known = vars(import_module(f"cluegrid.genres.{module}"))
        own = [known[name].answer, *known[name].layers]
        assert set(parts) == {key for key, value in known.items() if any(value is part for part in own)}


def test_the_gallery_is_made_from_todays_declarations():
    files = runpy.run_path(str(ROOT / "scripts" / "gallery.py"))["genre_files"]()
    docs = ROOT / "docs"
    stored = [docs / "genres.md", *docs.glob("images/genres/*")]
    found = {path.relative_to(docs).as_posix(): path.read_text(encoding="utf-8") for path in stored}
    stale = [name for name in files | found if files.get(name) != found.get(name)]
    assert not stale, "run python scripts/gallery.py"
