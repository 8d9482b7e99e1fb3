"""Python for the browser: Pyodide, and one archive of all that the notebooks import.

Pure Python packages are copied from this environment, so that they match the widgets' scripts, which come from it
too. Only Pyodide and NumPy have to be fetched.
"""

import ast
import gzip
import hashlib
import io
import json
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from ..core.errors import InputError

PACKAGE = Path(__file__).parent.parent
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
BROWSER = {
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "platform_machine": "wasm32",
    "python_version": PYODIDE_PYTHON_VERSION,
    "python_full_version": f"{PYODIDE_PYTHON_VERSION}.0",
    "extra": "",
}
FETCHED = ("numpy", "micropip")
NOT_NEEDED = {
    "click",  # only the command line uses it
    "jedi",  # several megabytes; IPython completes names without it
    "joblib",  # a browser has one core to offer
    "jupyterlab-widgets",  # scripts, which the site has already
    "nbformat",  # needs compiled code; see STAND_INS
    "tzdata",  # dates are read without time zones
    "widgetsnbextension",
}
WORDY = ("plotly", "narwhals", "prompt_toolkit")  # half of their size is documentation
STAND_INS = {"nbformat.py": '__version__ = "5.10"  # plotly checks this before it shows a figure, and nothing else\n'}
UNUSED_FILES = re.compile(
    r"(^\.\./|/(tests?|__pycache__|nbextension|labextension)/|(?<!emscripten)\.so$|\.(pyd|dylib|a|h|c|pyi|pyx|pxd|map)$|/RECORD$"
    r"|^numpy/(f2py|distutils|_pyinstaller)/|^plotly/(package_data/(.*\.js|datasets/.*)$|express/|figure_factory/|matplotlylib/)"
    r"|^pygments/lexers/(?!__init__|_mapping|python|special|shell|diff|html|javascript|css|jvm|ruby|perl|markup)"
    r"|^skyjo_teach/(notebooks|site|app)/)"
)
# What the kernel installs for itself unless it is told that they are there.
PRELOADED = ("skyjo-teach", "micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython")


def write_runtime(folder: Path, kernel_wheels: Path, scratch: Path) -> None:
    folder.mkdir(parents=True)
    pyodide = fetch_pyodide(scratch)
    for name in PYODIDE_FILES:
        shutil.copy(pyodide / name, folder)
    shutil.copy(Path(__file__).with_name("python.mjs"), folder)
    info = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
    wheels = [*fetch_wheels(scratch, info["abi_version"]), *kernel_wheels.glob("[ip]*.whl")]
    files = dict([*installed_files(), *own_files(), *(each for wheel in wheels for each in wheel_files(wheel))])

    archive = packed(files | {name: text.encode() for name, text in STAND_INS.items()})
    name = f"packages-{hashlib.sha256(archive).hexdigest()[:12]}.tar.gz"  # a new name, whatever a browser has cached
    (folder / name).write_bytes(archive)
    zipfile.ZipFile(folder / "nothing.zip", "w").close()

    def entry(package: str) -> dict[str, object]:
        file = folder / (name if package == PRELOADED[0] else "nothing.zip")
        return {
            "name": package,
            "version": "0",
            "file_name": file.name,
            "sha256": hashlib.sha256(file.read_bytes()).hexdigest(),
            "install_dir": "site",
            "package_type": "package",
            "imports": [],
            "depends": [],
        }

    lock = {"info": info, "packages": {package: entry(package) for package in PRELOADED}}
    (folder / "pyodide-lock.json").write_text(json.dumps(lock), encoding="utf-8")


def packed(files: dict[str, bytes]) -> bytes:
    """Undated, so that the same files give the same bytes. A zip file would be a fifth larger."""
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w") as bundle:
        for name, content in sorted(files.items()):
            if not UNUSED_FILES.search(name):
                member = tarfile.TarInfo(name)
                member.size = len(content)
                bundle.addfile(member, io.BytesIO(content))
    return gzip.compress(archive.getvalue(), mtime=0)


def run(what: str, *command: str | Path, folder: Path) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise InputError(f"Could not {what}:\n{(done.stderr or done.stdout).strip()[-2000:]}")


def fetch_pyodide(scratch: Path) -> Path:
    if not (npm := shutil.which("npm")):
        raise InputError("The site needs npm, to fetch Pyodide. Install Node.js, which includes it.")
    run("fetch Pyodide", npm, "pack", f"pyodide@{PYODIDE_VERSION}", folder=scratch)
    with tarfile.open(scratch / f"pyodide-{PYODIDE_VERSION}.tgz") as archive:
        archive.extractall(scratch, filter="data")
    return scratch / "package"


def fetch_wheels(scratch: Path, abi: str) -> list[Path]:
    target = (f"--python-version={PYODIDE_PYTHON_VERSION}", f"--platform=pyemscripten_{abi}_wasm32")
    # pip takes a pre-release only where there is nothing else, as for NumPy in WebAssembly.
    options = ("--no-deps", "--only-binary=:all:", "--dest=wheels", *target)
    run("fetch NumPy for the browser", sys.executable, "-m", "pip", "download", *options, *FETCHED, folder=scratch)
    return sorted((scratch / "wheels").iterdir())


def needed(name: str, found: dict[str, metadata.Distribution]) -> dict[str, metadata.Distribution]:
    """All that a package needs in a browser, and all that those need."""
    for requirement in map(Requirement, metadata.requires(name) or ()):
        other = canonicalize_name(requirement.name)
        applies = requirement.marker is None or requirement.marker.evaluate(BROWSER)
        if applies and other not in (*found, *FETCHED, *NOT_NEEDED):
            found[other] = metadata.distribution(other)
            needed(other, found)
    return found


def installed_files() -> Iterator[tuple[str, bytes]]:
    """Where one of these has compiled parts, it falls back on Python without them."""
    for package in needed("skyjo-teach", {}).values():
        for file in package.files or ():
            if not UNUSED_FILES.search(file.as_posix()):
                is_wordy = file.suffix == ".py" and file.parts[0] in WORDY
                yield file.as_posix(), without_docstrings(file.read_binary()) if is_wordy else file.read_binary()


def without_docstrings(source: bytes) -> bytes:
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node, clean=False):
            node.body[0] = ast.Expr(ast.Constant(""))
    return ast.unparse(tree).encode()


def own_files() -> Iterator[tuple[str, bytes]]:
    for file in PACKAGE.rglob("*"):
        if file.is_file():
            yield file.relative_to(PACKAGE.parent).as_posix(), file.read_bytes()


def wheel_files(wheel: Path) -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(wheel) as archive:
        for member in archive.infolist():
            if not member.is_dir():
                yield member.filename, archive.read(member)
