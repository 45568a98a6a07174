"""Number the chapters as `_toc.yml` orders them, and each exercise by its place in its chapter.

File names, titles, links and mentions such as "chapters 5 to 8" or "exercise 3.2" all follow.
A new chapter or exercise needs no number: write `# Title`, or `### Exercise: Title`.
"""

import re
from collections import Counter
from itertools import count
from pathlib import Path

ROOT = Path(__file__).parents[1]
# The changelog is left out: it speaks of the numbers in past releases.
TEXTS = ["_toc.yml", "README.md", "chapters/*.ipynb", "chapters/*.md", "docs/*.md", "tests/**/*.py"]
TEXTS += ["linreg_helpers/**/*.py", "linreg_helpers/datasets/*.md", "_ext/linreg_*/*.py"]
TEXTS += ["benchmarks/*.py", "_ext/scripts/**/*.mjs"]

# These work on a notebook's JSON text, where each line of a cell is a string.
TITLE = re.compile(r'(?<=")# (?:\d+\. )?')
OLD_TITLE = re.compile(r'"# (\d+)\. ([^"\\]+)')
HEADING = re.compile(r'(?<=")### (Exercise|Step)(?: ([\d.]+))?:')
NUMBER = r"\d+(?:\.\d+)?"
MENTION = re.compile(
    rf"(?<!### )(?:\b|(?<=\\n))(?i:(?:chapter|exercise) {NUMBER}"
    rf"|(?:chapters|exercises) {NUMBER}(?:(?:,| and| to| or) {NUMBER})*)"
)


def toc_notebooks(root: Path) -> list[Path]:
    """The chapters and labs, in order. The front page is not among them."""
    names = re.findall(r"- file: (\S+)", (root / "_toc.yml").read_text())
    return [path for name in names if (path := root / f"{name}.ipynb").exists()]


def is_lab(path: Path) -> bool:
    return path.stem.startswith("lab-")


def number_headings(text: str, prefix: str, moves: list[tuple[str, str]]) -> str:
    places = count(1)

    def numbered(heading: re.Match[str]) -> str:
        number = f"{prefix}{next(places)}"
        if prefix:
            moves.append((heading[2], number))
        return f"### {heading[1]} {number}:"

    return HEADING.sub(numbered, text)


def renumbered(root: Path) -> dict[Path, tuple[Path, str]]:
    """The new path and text of each file that must change."""
    paths = [path for pattern in TEXTS for path in root.glob(pattern)]
    old = {path: path.read_text() for path in paths}
    texts, stems, titles, chapters = dict(old), {}, {}, count(1)
    moves: list[tuple[str, str]] = []
    for path in toc_notebooks(root):
        if is_lab(path):
            texts[path] = number_headings(texts[path], "", moves)
            continue
        number = next(chapters)
        slug = re.sub(r"^\d+-", "", path.stem)
        stems[path.stem] = f"{number:02}-{slug}"
        moves.append((path.stem.removesuffix(slug).strip("-").lstrip("0"), str(number)))
        if title := OLD_TITLE.search(texts[path]):
            titles[f'"{title[1]}. {title[2]}'] = f'"{number}. {title[2]}'
        titled = TITLE.sub(f"# {number}. ", texts[path], count=1)
        texts[path] = number_headings(titled, f"{number}.", moves)

    # A number that two exercises share, because one was copied, cannot be followed.
    uses = Counter(before for before, _ in moves)
    numbers = {before: after for before, after in moves if uses[before] == 1}
    names = "|".join(map(re.escape, stems))
    numbered_names = "|".join(re.escape(stem) for stem in stems if stem[0].isdigit())
    # A name with no number may also be a plain word, so it counts only as part of a path.
    name = re.compile(
        rf"(?<![\w-])(?:{numbered_names}|(?<=chapters/)(?:{names})|(?:{names})(?=\.ipynb))(?![\w-])"
    )

    def follow(mention: re.Match[str]) -> str:
        return re.sub(NUMBER, lambda number: numbers.get(number[0], number[0]), mention[0])

    changes = {}
    for path, text in texts.items():
        text = name.sub(lambda found: stems[found[0]], MENTION.sub(follow, text))
        if path.suffix == ".py":  # a test may look for a numbered title on the page
            for before, after in titles.items():
                text = text.replace(before, after)
        target = (
            path.with_stem(stems.get(path.stem, path.stem)) if path.suffix == ".ipynb" else path
        )
        if (target, text) != (path, old[path]):
            changes[path] = target, text
    return changes


def renumber(root: Path = ROOT) -> None:
    for path, (target, text) in renumbered(root).items():
        path.rename(target)
        target.write_text(text)
        print(f"Renumbered {target.relative_to(root)}")


if __name__ == "__main__":
    renumber()
