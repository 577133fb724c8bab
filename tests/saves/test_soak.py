from scripts.soak.damaging import damage
from scripts.soak.killing import kills
from scripts.soak.players import PLAYERS
from scripts.soak.restoring import restores


def test_kills_lose_nothing_and_dodge_nothing(tmp_path):
    found = kills(6, 3, tmp_path)
    assert {name.split(":")[0] for name in found if "starting" not in name} == set(PLAYERS)


def test_kills_mixed_with_damage_lose_nothing_in_silence(tmp_path):
    found = damage(20, 1, tmp_path, beginnings=(3, 40))
    assert sum(times for name, times in found.items() if name.endswith("trials")) == 20
    assert any(name.endswith("repaired") for name in found)


def test_saves_put_back_and_overwritten_leave_no_play_out_of_a_file(tmp_path):
    found = restores(8, 1, tmp_path, beginnings=(0, 10))
    assert (found["trials"], found["questions asked"] > 0) == (8, True)
