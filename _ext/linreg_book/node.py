"""Install the locked npm packages, and run Node.js beside them."""

import functools
import shutil
import subprocess
from pathlib import Path

PACKAGE = Path(__file__).parents[1]
NODE_MODULES = PACKAGE / "node_modules"


def find(program: str) -> str:
    if path := shutil.which(program):
        return path
    raise SystemExit(
        f"Building the book needs Node.js 26 or later, but {program} is not on PATH: "
        "install it from https://nodejs.org (the notebooks run without it)."
    )


@functools.cache
def install_packages() -> None:
    find("node")
    lock, installed = PACKAGE / "package-lock.json", NODE_MODULES / "installed-lock.json"
    if not installed.exists() or installed.read_bytes() != lock.read_bytes():
        options = ["--engine-strict", "--ignore-scripts", "--no-audit", "--no-fund"]
        subprocess.run([find("npm"), "ci", *options], cwd=PACKAGE, check=True)
        shutil.copyfile(lock, installed)


def run_node(*args: str, stdin: str = "") -> str:
    """Return what Node.js prints. Its errors go to the terminal and raise."""
    install_packages()
    command = [find("node"), *args]
    return subprocess.run(
        command, input=stdin, cwd=PACKAGE, stdout=subprocess.PIPE, encoding="utf-8", check=True
    ).stdout
