from scripts.soak.damaging import damage


def test_kills_mixed_with_damage_lose_nothing_in_silence(tmp_path):
    found = damage(20, 1, tmp_path, beginnings=(3, 40))
    assert sum(times for name, times in found.items() if name.endswith("trials")) == 20
    assert any(name.endswith("mended") for name in found)
