"""The tools that build the static page, and the WebAssembly that they compile. Both are kept in build/."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CACHE = ROOT / "build" / "site"
# Pyodide loads only what its own version of Emscripten compiled, for its own version of Python.
PYODIDE, EMSCRIPTEN, PYTHON = "0.29.5", "4.0.9", "3.13"
TOOLS = CACHE / f"emscripten-{EMSCRIPTEN}-python-{PYTHON}"
PINNED = "--quiet", "--disable-pip-version-check", "--constraint", ROOT / "constraints.txt"


def run(*command: object) -> str:
    """With the tools first on the PATH. Only a failure shows its output."""
    path = os.pathsep.join([str(TOOLS / "bin"), os.environ["PATH"]])
    if not shutil.which(str(command[0]), path=path):
        sys.exit(f"{command[0]} is needed to build the static page: install it, and put it on the PATH")
    environment = os.environ | {"PATH": path, "PYTHONPATH": "", "PIP_ROOT_USER_ACTION": "ignore"}
    done = subprocess.run(list(map(str, command)), env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}{command[0]} failed")
    return done.stdout


def pinned(package: str) -> str:
    return str(dict(re.findall(r"(?m)^(\S+)==(\S+)", (ROOT / "constraints.txt").read_text()))[package])


def install_tools() -> None:
    if not (TOOLS / "conda-meta" / "history").exists():
        packages = f"emscripten={EMSCRIPTEN}", f"python={PYTHON}", "pip", "cmake", "ninja", "resvg"
        source = "--override-channels", "--channel", "conda-forge"
        run("micromamba", "create", "--yes", "--prefix", TOOLS, *source, *packages)
    run("python", "-m", "pip", "install", *PINNED, "nanobind")


def pyodide() -> Path:
    run("npm", "install", "--prefix", CACHE, "--no-save", f"pyodide@{PYODIDE}")
    return CACHE / "node_modules" / "pyodide"


def pillow() -> Path:
    """Its source, since there is no wheel of it for Pyodide."""
    if not (folder := CACHE / f"pillow-{pinned('pillow')}").exists():
        only_source = "--no-deps", "--no-binary", "pillow"
        run("python", "-m", "pip", "download", *PINNED, *only_source, "--dest", CACHE, "pillow")
        with tarfile.open(f"{folder}.tar.gz") as archive:
            archive.extractall(CACHE, filter="data")
    return folder


def _headers() -> Path:
    """This machine's headers of the same Python, told that pointers and longs have 32 bits."""
    if not (folder := CACHE / "include" / f"python{PYTHON}").exists():
        shutil.copytree(TOOLS / "include" / folder.name, folder)
        text = (config := folder / "pyconfig.h").read_text()
        text = re.sub(r"((SIZEOF|ALIGNOF)_(LONG|SIZE_T|VOID_P|UINTPTR_T|PTHREAD_T)) 8", r"\1 4", text)
        text = re.sub(r"(ALIGNOF_MAX_ALIGN_T) \d+", r"\1 8", text)
        config.write_text(re.sub(r"#define HAVE_GCC_(ASM_FOR_X64|ASM_FOR_X87|UINT128_T) 1", "", text))
    return folder


def compile_modules(packages: Path) -> None:
    """Puts each extension module in its package."""
    build = CACHE / "wasm"
    settings = {
        "CMAKE_BUILD_TYPE": "Release",
        "CMAKE_CROSSCOMPILING_EMULATOR": "env",  # Lets CMake ask this machine's Python for its version.
        "CLUEGRID_WERROR": "ON",
        "Python_EXECUTABLE": TOOLS / "bin" / "python",
        "Python_INCLUDE_DIR": _headers(),
        "nanobind_DIR": run("python", "-m", "nanobind", "--cmake_dir").strip(),
        "PILLOW": pillow(),
        "PILLOW_VERSION": pinned("pillow"),
    }
    defined = (f"-D{name}={value}" for name, value in settings.items())
    run("emcmake", "cmake", "-G", "Ninja", "-S", ROOT / "site", "-B", build, *defined)
    run("cmake", "--build", build, "--parallel", os.cpu_count())
    run("cmake", "--install", build, "--prefix", packages)
