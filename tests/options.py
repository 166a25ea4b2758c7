"""Options for every check, nbval included. pyproject.toml loads this before anything runs."""

import os
import re
from base64 import b64decode

os.environ["SIMLIB_WORK"] = "off"  # no check reads or writes a real work file
os.environ.pop("SIMLIB_KEEPS_PICTURES", None)  # set in a terminal that JupyterLab opened


def pytest_addoption(parser):
    parser.addoption("--fiddles", type=int, default=30, help="careless clicks on each board")


def pytest_itemcollected(item):
    """Have nbval compare pictures too. Each of ours holds a digest of what it shows."""
    if not hasattr(item.parent, "skip_compare"):
        return
    item.parent.skip_compare = tuple(set(item.parent.skip_compare) - {"image/png"})
    as_text = item.sanitize

    def sanitize(output):
        if not (isinstance(output, str) and output.startswith("iVBORw0KGgo")):
            return as_text(output)
        png = b64decode(output)
        digest = re.search(rb"drawing-[0-9a-f]{16}", png)
        return digest[0].decode() if digest else f"a PNG of {len(png)} bytes that is not ours"

    item.sanitize = sanitize
