"""Update requirements.txt, and check that no laptop would need a compiler to install it.

    python -m tests.pins                           follow a change to pyproject.toml
    python -m tests.pins --upgrade                 move every pin to the newest that is allowed
    python -m tests.pins --upgrade-package NAME    move one

It needs `uv` and the network, so it is no part of the usual checks.
"""

import subprocess
import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]
SYSTEMS = ["apple-darwin", "pc-windows-msvc", "unknown-linux-gnu"]
PLATFORMS = [f"{chip}-{system}" for system in SYSTEMS for chip in ("x86_64", "aarch64")]
# Jupyter needs PyYAML, and no version of that has a wheel for this pair.
IMPOSSIBLE = ("3.11", "aarch64-pc-windows-msvc")


def update(options):
    command = ["uv", "pip", "compile", "--quiet", "--universal", "--no-annotate", *options]
    command += ["--python-version", PYTHONS[0], "--custom-compile-command", "python -m tests.pins"]
    return subprocess.call([*command, "pyproject.toml", "-o", "requirements.txt"], cwd=ROOT)


def has_wheels(python, platform):
    command = ["uv", "pip", "install", "--quiet", "--dry-run", "--only-binary", ":all:"]
    command += ["--python-version", python, "--python-platform", platform]
    with TemporaryDirectory() as empty:  # so that nothing counts as installed already
        failed = subprocess.call([*command, "--target", empty, "-r", "requirements.txt"], cwd=ROOT)
    print(f"Python {python}  {platform:26} {'FAILED' if failed else 'ok'}", flush=True)
    return not failed


def main(options):
    if update(options):
        return 1
    results = [has_wheels(*pair) for pair in product(PYTHONS, PLATFORMS) if pair != IMPOSSIBLE]
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
