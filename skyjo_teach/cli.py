"""The `skyjo-teach` command."""

import os
from pathlib import Path

import click

from .core.saving import write_whole
from .core.words import counted

PACKAGE = Path(__file__).parent
PACKAGED_NOTEBOOKS = PACKAGE / "notebooks"  # only in an installed wheel
CHECKOUT_NOTEBOOKS = PACKAGE.parent / "notebooks"
DEFAULT_FOLDER = Path("skyjo-notebooks")


@click.command()
@click.option(
    "--dir",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    help=f"Copy any missing notebooks here, and open them. Outside a checkout, the default is ./{DEFAULT_FOLDER}.",
)
@click.option("--port", type=click.IntRange(1, 65535), help="The port to listen on, on this machine only.")
@click.option("--no-browser", is_flag=True, help="Print the address instead of opening a browser.")
@click.version_option(package_name="skyjo-teach")
def main(folder: Path | None, port: int | None, no_browser: bool) -> None:
    """Open JupyterLab on the start notebook."""
    from jupyterlab.labapp import LabApp

    try:
        folder = prepare(folder)
    except OSError as error:
        raise click.ClickException(f"Cannot write {error.filename}: {error.strerror}. Try another --dir.") from None
    options = [
        f"--ServerApp.root_dir={folder.resolve()}",
        "--LabApp.default_url=/lab/tree/start.ipynb",
        "--FileContentsManager.pre_save_hook=skyjo_teach.stills.before_save",
    ]
    if port:
        options += [f"--port={port}", "--ServerApp.port_retries=0"]
    if no_browser:
        options.append("--no-browser")
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # as in many containers
        options.append("--allow-root")
    LabApp.launch_instance(options)  # type: ignore[no-untyped-call]


def prepare(folder: Path | None) -> Path:
    """The folder to open. A checkout's notebooks open where they are."""
    source = PACKAGED_NOTEBOOKS if PACKAGED_NOTEBOOKS.is_dir() else CHECKOUT_NOTEBOOKS
    if folder is None and source == CHECKOUT_NOTEBOOKS:
        return source
    if folder is None:  # started from inside the copy, do not nest another in it
        folder = Path() if Path.cwd().name == DEFAULT_FOLDER.name else DEFAULT_FOLDER
    folder = folder.expanduser()
    kept = copy_missing(source, folder)
    click.echo(f"Your notebooks are in {folder.resolve()}")
    if kept:
        click.echo(f"Kept your own version of {counted(kept, 'notebook')}. To get a fresh copy, rename yours.")
    return folder


def copy_missing(source: Path, folder: Path) -> int:
    """Copy the notebooks that the folder lacks. Returns how many it has in another version."""
    kept = 0
    for notebook in source.rglob("*.ipynb"):
        if ".ipynb_checkpoints" in notebook.parts:
            continue
        copy = folder / notebook.relative_to(source)
        if copy.exists():
            kept += copy.read_bytes() != notebook.read_bytes()
        else:
            copy.parent.mkdir(parents=True, exist_ok=True)
            write_whole(copy, notebook.read_bytes())
    return kept
