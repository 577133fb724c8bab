import pytest

from tests.odds.reference import rows


@pytest.mark.parametrize("row", rows("known_cards"))
def test_the_reference(cli, row):
    known = " ".join(f'--{card} "{row[card]}"' for card in ("hole", "next") if row[card])
    rules = f"--decks {row['decks']} --{row['dealer'].lower()}"
    values = cli(f"hand {row['cards']} --vs {row['up']} {known} {rules} --json").json["ev"]
    for play in ("stand", "hit", "double"):
        assert values[play] == pytest.approx(float(row[f"ev_{play}"]), abs=1e-9)


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        ("2-6", "23456"),
        ("7-A", "A789T"),
        ("a-3,K", "A23T"),
        ("2-4-6", "246"),
        ("11", "A"),
        ("1-11", "A23456789T"),
    ],
)
def test_values_as_people_type_them(cli, typed, values):
    assert cli(f"hand T 6 --vs 9 --hole {typed} --json").json["hole"] == list(values)


def test_insurance_and_even_money(cli):
    natural = 95 / 309
    assert cli("hand A K --vs A --json").json["insurance"] == pytest.approx(1.5 * natural - 0.5)
    assert f"against {1.5 * (1 - natural):+.4f} without: decline" in cli("hand A K --vs A").out
    assert "take it" in cli("hand 9 7 --vs A --hole 9 T").out
    assert cli("hand 9 7 --vs T --json").json["insurance"] is None
