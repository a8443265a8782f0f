"""The commands that the README and the manual show."""

import re
import shlex
from pathlib import Path

import pytest

from game import cli
from game.cli.flags import FLAGS

ROOT = Path(__file__).parent.parent
PAGES = {path: path.read_text(encoding="utf-8") for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}
EXAMPLES = [
    found for page in PAGES.values() for found in re.findall(r"^\$ (.+)\n((?:[^$`\n].*\n)+)", page, re.MULTILINE)
]


@pytest.mark.parametrize(("command", "excerpt"), EXAMPLES, ids=[command for command, _ in EXAMPLES])
def test_an_example_prints_what_is_shown(command, excerpt, capsys):
    program, *words = shlex.split(command)
    assert (program, cli.main(words)) == ("caribbean-stud", 0)
    printed = " ".join(capsys.readouterr().out.split())
    assert [line for line in excerpt.splitlines() if " ".join(line.split()) not in printed] == []


def test_ci_runs_the_readmes_test_command():
    _, testing = re.findall(r"```sh\n(.+)\n", PAGES[ROOT / "README.md"])
    assert testing in (ROOT / ".ci/run").read_text()


def test_every_flag_is_in_the_manual():
    assert {flag for flag in FLAGS if flag not in PAGES[ROOT / "docs/commands.md"]} == set()


def test_links_lead_somewhere():
    links = [path.parent / target for path, page in PAGES.items() for target in re.findall(r"\]\(([^)#]+)", page)]
    assert links and [link for link in links if not link.exists()] == []


def test_links_to_headings_find_them():
    links = [
        (path.parent / target if target else path, heading)
        for path, page in PAGES.items()
        for target, heading in re.findall(r"\]\(([^)#:]*)#([^)]+)\)", page)
    ]
    headings = {
        (path.resolve(), re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-"))
        for path, page in PAGES.items()
        for heading in re.findall(r"^#+ (.+)", page, re.MULTILINE)
    }
    assert links and {(path.resolve(), heading) for path, heading in links} - headings == set()
