"""Bad input exits with status 2 and one line that names the cause, and harms no file."""

import errno
import os
from pathlib import Path

import pytest

from analysis.commands.options import whole_number

LONG = "simulate --rounds 1e15"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("edge --decks 9", "--decks"),
        ("edge --table vegas", "--table"),
        ("edge --h17 --s17", "not allowed with"),
        ("edge --seed 1", "unrecognized arguments: --seed 1"),
        ("edge --eff", "unrecognized arguments: --eff"),
        ("--trials 10 simulate", "unrecognized arguments: --trials 10"),
        ("--rounds 2", "unrecognized arguments: --rounds 2"),
        ("simulat", "the subcommands are edge, chart"),
        ("--trials 0", "--trials: '0' is not a whole number from 1"),
        ("--seed -1", "--seed: '-1' is not"),
        ("--trials 1e15 --out figure.txt", "must end in .png, .svg, .pdf or .csv"),
        ('hand "A A A A" --vs A --decks 1', "the cards include more of A than 1 deck"),
        ("hand K K --vs K --seen K K --decks 1", "more of K than 1 deck"),
        ("hand T T 5 --vs 2", "bust, at 25"),
        ("hand K --vs 2", "two cards or more"),
        ("hand soft 11 --vs 2", "from soft 12 to 21"),
        ("hand 4 --vs 2 --seen 2 2 --decks 1", "cards left make hard 4"),
        ("hand 8 X --vs 2", "'X' is not a card"),
        ("hand 8 8 --vs 2,3", "--vs takes one card"),
        ("hand 8 8", "--vs"),
        ("hand 8 8 --vs 9 --hole 6-", "needs both ends of its range"),
        ("hand 8 8 --vs 9 --next 7+", "needs both ends of its range"),
        ("chart --strategy ''", "neither a file"),
        ("simulate --rounds 0", "--rounds: '0' is not"),
        (f"{LONG} --threads 0", "--threads: '0' is not"),
        (f"{LONG} --penetration 4.5", "from 0 to 1"),
        (f"{LONG} --penetration nan", "from 0 to 1"),
        (f"{LONG} --penetration most", "'most' is not a share"),
        (f"{LONG} --strategy bsaic", "neither a file nor one of basic, stand"),
        (f"{LONG} --strategy .", "cannot read ."),
        (f"{LONG} --out nowhere/plot.png", "its folder does not exist"),
    ],
)
def test_the_cause_is_named(cli, tmp_path, line, cause):
    status, out, err = cli(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("text", ["1e6", "1E+6", "0.1e7", "1,000,000", "1_000_000", " 1 000 000"])
def test_numbers_as_people_type_them(text):
    assert whole_number(text) == 1_000_000


@pytest.mark.parametrize(
    "text", ["", "-1", "1.5", "1.000", "1,5", "1.25e1", "1e16", "1e9999", "inf"]
)
def test_what_is_no_whole_number(text):
    with pytest.raises(ValueError, match="not a whole number from 1"):
        whole_number(text)


def test_a_folder_is_not_written_over(cli, tmp_path):
    (tmp_path / "plot.png").mkdir()
    assert "it is not a file" in cli(f"{LONG} --out plot.png").err


def test_a_read_only_file_is_not_written_over(cli, tmp_path, monkeypatch):
    (tmp_path / "plot.png").touch()
    monkeypatch.setattr(os, "access", lambda *_: False)  # To root, no file is read-only.
    assert "it is read-only" in cli(f"{LONG} --out plot.png").err


def test_a_failed_run_leaves_the_old_file(cli, tmp_path, monkeypatch):
    def fill_the_disk(path, content):
        path.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")

    old = tmp_path / "chart.csv"
    old.write_text("my edits")
    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    assert cli("chart --out chart.csv --penetration 2").status == 2
    assert "cannot write chart.csv: No space left" in cli("chart --out chart.csv").err
    assert {path: path.read_text() for path in tmp_path.iterdir()} == {old: "my edits"}


@pytest.mark.skipif(os.name != "posix", reason="links and modes")
def test_a_saved_file_keeps_its_mode_and_its_links(cli, tmp_path):
    real = tmp_path / "real.csv"
    real.touch(0o600)
    (tmp_path / "link.csv").symlink_to(real)
    cli("chart --out link.csv")
    assert (real.read_text()[:6], real.stat().st_mode & 0o777) == ("hand,2", 0o600)
