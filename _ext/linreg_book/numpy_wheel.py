"""Fetch the NumPy that is built for Pyodide."""

import subprocess
import sys
import tempfile
from pathlib import Path

from linreg_book.node import NODE_MODULES

# The platform and the Python version are those of the Pyodide in package.json.
NUMPY = "numpy==2.6.0"
NUMPY_SHA256 = "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc"
TARGET = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]
FOLDER = NODE_MODULES / ".cache/numpy" / NUMPY_SHA256[:12]


def numpy_wheel() -> Path:
    """The wheel, downloaded the first time it is needed."""
    if not any(FOLDER.glob("*.whl")):
        FOLDER.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=FOLDER) as folder:
            pinned = Path(folder, "requirements.txt")
            pinned.write_text(f"{NUMPY} --hash=sha256:{NUMPY_SHA256}")
            options = ["--quiet", "--no-deps", "--only-binary=:all:", *TARGET]
            command = [sys.executable, "-m", "pip", "download", *options, "-d", folder]
            if subprocess.run([*command, "-r", str(pinned)]).returncode:
                raise SystemExit(f"pip could not download {NUMPY}, which the pages' code needs.")
            wheel = next(Path(folder).glob("*.whl"))
            wheel.replace(FOLDER / wheel.name)
    return next(FOLDER.glob("*.whl"))
