"""Hypothesis strategies that tests of several packages share."""

from hypothesis import strategies as st

from game.core import Rules
from game.core.rules import DOUBLINGS, PAYOUTS


@st.composite
def any_rules(draw):
    return Rules(
        decks=draw(st.integers(1, 8)),
        h17=draw(st.booleans()),
        double=draw(st.sampled_from(DOUBLINGS)),
        das=draw(st.booleans()),
        max_hands=draw(st.sampled_from([4, 3, 2, 1])),
        resplit_aces=draw(st.booleans()),
        surrender=draw(st.booleans()),
        hole_card=draw(st.booleans()),
        pays=draw(st.sampled_from(PAYOUTS)),
        penetration=draw(st.sampled_from([1, 0, 0.5, 0.75, 0.95])),
    )


seeds = st.integers(0, 2**32)
