"""How the odds are worked out while the shoe cannot run out. Each file builds on those above it.

- holdings: every set of card values that does not bust, numbered.
- dealer: the holdings on which a dealer ends, and in how many orders each is drawn.
- chances: the chance that a shoe deals a holding, an up card and a dealer's result together.
- rule_arrays: what the core pays and allows, and what a chart chooses, as arrays.
- splits: the ways for one split hand to finish, and from those what a split is worth.
- player: what each play is worth, from long hands down, to someone with a chart or the best play.

Glossary, beyond that of `game.odds`:

- holding: a hand's values with their order forgotten.
- kind: the holdings that the rules cannot tell apart, such as all hard 16s of three cards or more.
- level: some holdings of one size.
- end: a holding on which the dealer stops.
- long hand: one of three cards or more, which can only hit or stand.
- chance: of a holding's cards in one given order, together with an up card.
- worth: a value times the chance of getting there. Worths add up, with nothing to divide by.

An array's axes are named in brackets, such as [holding, up].
"""
