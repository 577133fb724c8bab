from scripts.soak.damaging import damage
from scripts.soak.killing import kills
from scripts.soak.players import PLAYERS


def test_kills_lose_nothing_and_dodge_nothing(tmp_path):
    found = kills(6, 3, tmp_path)
    assert {name.split(":")[0] for name in found if "starting" not in name} == set(PLAYERS)


def test_kills_mixed_with_damage_lose_nothing_in_silence(tmp_path):
    found = damage(20, 1, tmp_path, beginnings=(3, 40))
    assert sum(times for name, times in found.items() if name.endswith("trials")) == 20
    assert any(name.endswith("mended") for name in found)
