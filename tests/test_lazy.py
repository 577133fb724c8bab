import pydoc

import pytest

from game import counting, odds


@pytest.mark.parametrize("package", [odds, counting])
def test_every_public_name_loads_and_shows_in_help(package):
    assert set(package.__all__) <= set(dir(package))
    page = pydoc.plain(pydoc.render_doc(package))
    assert all(name in page for name in package.__all__)
    with pytest.raises(AttributeError, match="has no attribute 'luck'"):
        _ = package.luck
