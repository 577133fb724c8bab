import re
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_no_class_name_has_two_meanings():
    files = defaultdict(list)
    for path in [*ROOT.glob("game/**/*.py"), *ROOT.glob("analysis/**/*.py")]:
        for name in re.findall(r"^ *class (\w+)[(:]", path.read_text(encoding="utf-8"), re.M):
            files[name].append(path.relative_to(ROOT).as_posix())
    assert "Rules" in files
    assert {name: paths for name, paths in files.items() if len(paths) > 1} == {}
