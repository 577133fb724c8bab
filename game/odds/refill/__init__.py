"""Exact odds where the shoe may run out in mid-round, and be refilled from the discards.

The order of the cards now matters, so the round is dealt forward, in every possible way at once,
and its worth is then gathered backward. The hole card stays in the shoe as if the dealer drew it
later, until the player wants a card and it is the only one left.

- supply: which cards the next one comes from, once some are gone.
- steps: the rest of the player's turn, as a table.
- dealer: how the dealer ends, after the player has drawn some cards.
- outlook: the dealing forward and the gathering backward.
"""
