"""What each release's user docs showed is still there, unless CHANGELOG.md says what to do."""

import re

import pytest

from games import game_files
from releases import RELEASES, released, released_game
from tools.cli import COMMANDS
from tools.common.project import FIRMWARE

CHANGELOG = (FIRMWARE / "CHANGELOG.md").read_text(encoding="utf-8")
NOT_FOR_USERS = "docs/development.md"


def user_docs(version):
    pages = released(version, "README.md", "docs")
    return "".join(
        page.decode()
        for path, page in pages.items()
        if path.endswith(".md") and path != NOT_FOR_USERS
    )


def public_names(files):
    code = b"".join(files.values()).decode()
    return {*re.findall(r"(?m)^ *(?:def |class |self\.)([a-zA-Z]\w*)", code)} | {
        *re.findall(r"(?m)^([A-Z]\w*)(?::.*)? = ", code)
    }


@pytest.mark.parametrize("version", RELEASES)
def test_each_command_and_variable_is_kept(version):
    docs = user_docs(version)
    makefile = (FIRMWARE / "Makefile").read_text()
    for target in re.findall(r"(?m)(?:^|`)make ([a-z]+)", docs):
        assert f"\n{target}:" in makefile
    for variable in re.findall(r"make [a-z]+ ([A-Z_]+)=", docs):
        assert variable in makefile
    assert set(re.findall(r"(?m)(?:^|`)teensy-snake ([a-z]+)", docs)) <= COMMANDS.keys()


def test_each_name_that_the_last_release_showed_is_kept_or_has_an_upgrade_step():
    """Earlier ones' names are among these, or were in files that they called internal."""
    version = max(RELEASES)
    in_code_type = " ".join(re.findall(r"```.*?```|`[^`]*`", user_docs(version), re.DOTALL))
    shown = set(re.findall(r"\w+", in_code_type)) & public_names(released_game(version))
    assert len(shown) > 40
    gone = shown - public_names(game_files())
    assert {name for name in gone if name not in CHANGELOG} == set()
