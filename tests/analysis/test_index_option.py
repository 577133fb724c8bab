"""The commands echo a counter's own indices, and refuse those for another count."""

from tests.odds.reference import DATA

COUNT = "count --max-hands 1 --ramp 0:1 --rounds 1e4 --seed 1"


def test_indices_are_echoed_with_both_plays(cli):
    status, out, err = cli(f"{COUNT} --indices '{DATA / 'indices' / 'list.md'}'")
    assert (status, err) == (0, "")
    assert "hard 13 against 2 -1 stand hit" in " ".join(out.split())


def test_an_exported_file_serves_only_its_own_system_and_start(cli):
    cli("indices --max-hands 1 --system ko --out ko.csv")
    assert cli(f"{COUNT} --system ko --indices ko.csv --json").json["indices"]
    assert "it is for KO, not for Hi-Lo" in cli(f"{COUNT} --indices ko.csv").err
    status, _, err = cli(f"{COUNT} --system ko --start 10 --indices ko.csv")
    assert (status, "start from about -20, and not from 10" in err) == (2, True)
    assert "is a list of indices, not a chart" in cli("chart --strategy ko.csv").err
