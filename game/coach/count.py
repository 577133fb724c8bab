"""The running and true count, kept from a table's events."""

from typing import NamedTuple, Self

from game.core import DECK, Card, Rules, Shoe, Table, events
from game.counting import HI_LO, System


class Count(NamedTuple):
    """The count of every card shown so far.

    >>> table = Table(Rules(decks=1), shoe=Shoe.stacked("2 6 3 K"))
    >>> count = Count.before(table.rules, table.shoe)
    >>> for event in table.deal(10_00):
    ...     count = count.after(event)
    >>> count.running, count.unseen, count == Count.of(table)
    (3, 49, True)
    """

    rules: Rules
    system: System
    running: float
    unseen: int
    """The cards in the shoe or face down."""
    shown: tuple[Card, ...] = ()
    """This round's face-up cards. The count restarts from them if the shoe is refilled."""

    @classmethod
    def before(cls, rules: Rules, shoe: Shoe, system: System = HI_LO) -> Self:
        """Before a round is dealt from `shoe`. Every card gone from it has been seen."""
        running = system.running(shoe.cards[: shoe.position], rules.decks)
        return cls(rules, system, running, shoe.left)

    @classmethod
    def of(cls, table: Table, system: System = HI_LO) -> Self:
        """After all that has happened at the table."""
        count = cls.before(table.rules, table.opening_shoe, system)
        for event in table.events:
            count = count.after(event)
        return count

    @property
    def decks(self) -> float:
        """The decks unseen."""
        return self.unseen / len(DECK)

    @property
    def true(self) -> float:
        """The running count for each deck unseen. `System.count` rounds it to bet and play by."""
        return self.running * len(DECK) / self.unseen if self.unseen else 0

    def after(self, event: events.Event) -> Self:
        match event:
            case events.Dealt(card=Card() as card) | events.Revealed(card=card):
                running, shown = self.running + self.system.tag(card), (*self.shown, card)
                return self._replace(running=running, unseen=self.unseen - 1, shown=shown)
            case events.Shuffled(in_play=in_play):
                return self._shuffled(in_play)
            case events.RoundOver():
                return self._replace(shown=())
        return self

    def _shuffled(self, in_play: int) -> Self:
        """The count after a shuffle. If every card is in play, one more deck is opened."""
        shown, decks = self.shown if in_play else (), self.rules.decks
        cards = len(DECK) * max(decks, in_play // len(DECK) + 1)
        running = self.system.running(shown, decks)
        return self._replace(running=running, unseen=cards - len(shown), shown=shown)


def count_text(count: float) -> str:
    """A count with its sign, to one decimal where it has one.

    >>> count_text(3), count_text(-1.5), count_text(-0.04)
    ('+3', '-1.5', '0')
    """
    rounded = round(count, 1)
    return f"{rounded:+g}" if rounded else "0"
