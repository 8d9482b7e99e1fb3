"""Run notebooks in full and store their outputs, as they should be committed.

uv run python tools/refresh_notebooks.py [NOTEBOOK ...]
"""

import os
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from skyjo_teach.stills import keep_stills

NOTEBOOKS = Path(__file__).parent.parent / "notebooks"
METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
    "language_info": {"name": "python"},
}


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(
        notebook, resources={"metadata": {"path": path.parent}}, record_timing=False, store_widget_state=False
    ).execute()
    keep_stills(notebook)
    notebook.metadata = nbformat.from_dict(METADATA)
    nbformat.write(notebook, path)


if __name__ == "__main__":
    paths = list(map(Path, sys.argv[1:])) or sorted(NOTEBOOKS.rglob("*.ipynb"))
    with tempfile.TemporaryDirectory() as home:
        os.environ["SKYJO_TEACH_HOME"] = home  # your own games stay out of the outputs
        os.environ.pop("SKYJO_TEACH_MAX_SAMPLE", None)
        for path in paths:
            if ".ipynb_checkpoints" not in path.parts:
                print(path)
                refresh(path)
