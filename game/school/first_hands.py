"""The tutorial: a few stacked hands that each teach one idea, played with free chips."""

from typing import NamedTuple

from game.casino.venues import ORDINARY
from game.core import TABLES, Action, Limits, Shoe, Table
from game.core.events import Event
from game.core.money import DOLLAR

_LIMITS = Limits(DOLLAR, 100 * DOLLAR)
_CHIPS = 500 * DOLLAR


class LessonStep(NamedTuple):
    """One decision in a lesson."""

    action: Action
    words: str
    """What the dealer says while the decision waits."""
    if_not: str
    """What the dealer says if the player tries another play."""
    shown: bool = True
    """Whether the right button is highlighted before any wrong try."""


class Lesson(NamedTuple):
    title: str
    cards: str
    """The player's first, the dealer's up card, the player's second, the hole card, and so on."""
    steps: tuple[LessonStep, ...]
    ending: str


WELCOME = "Welcome! To win, end closer to 21 than I do, without going over."
PLACE_A_BET = "Every hand starts with a BET. Choose a chip. They are mine, so it costs you nothing."
BET_PLACED = "If you win, I match your bet. If I win, I take it. Now DEAL."
LESSONS = (
    Lesson(
        "Hit and stand",
        "5h Ks 3c 8d 4s 8h",
        (
            LessonStep(
                Action.HIT,
                "Your 5 and 3 make 8. That is far from 21, so HIT: take another card.",
                "Standing on 8 usually loses, and no card can hurt it. Press Hit.",
            ),
            LessonStep(
                Action.HIT,
                "That makes 12. My king counts 10, like all faces, and I have a hidden card. Hit.",
                "With a 10 showing, I'll likely reach 17 or more. 12 needs another card.",
            ),
            LessonStep(
                Action.STAND,
                "20! Another card would likely go over 21, so STAND: keep what you have.",
                "Only an ace would help, and any other card goes over. Press Stand.",
            ),
        ),
        "Your 20 beats my 18.",
    ),
    Lesson(
        "Going over 21",
        "Ts Kh 4d 9c 9h",
        (
            LessonStep(
                Action.HIT,
                "14 against my king is in trouble. Your best chance is to hit.",
                "With a 10 showing, I'll likely reach 17 or more, and beat 14. Press Hit.",
            ),
        ),
        "23 is a BUST: over 21, you lose at once. Even the right play often loses.",
    ),
    Lesson(
        "The dealer's rule",
        "9d 6c 4h Qs 9s",
        (
            LessonStep(
                Action.STAND,
                "I must draw until I reach 17. With a 6 showing I often bust, so stand on your 13.",
                "If you bust you lose, even if I would have bust too. Let me take the risk.",
            ),
        ),
        "I had to hit my 16, and I bust. So always look at my card first.",
    ),
    Lesson(
        "The ace",
        "As 7d 6h Jc Qh",
        (
            LessonStep(
                Action.HIT,
                "An ace counts 11, or 1 if 11 would bust you. So this 17 is SOFT, and safe to hit.",
                "17 can only tie, unless I bust. A soft 17 may get better and cannot bust: hit.",
            ),
            LessonStep(
                Action.STAND,
                "Your ace now counts 1, so this 17 is HARD: it can bust. Hit or stand?",
                "Any card over 4 would bust you now. Stand on hard 17 or more.",
                shown=False,
            ),
        ),
        "17 each. A tie is called a PUSH, and your bet comes back.",
    ),
    Lesson(
        "Blackjack",
        "Ah 9c Ks 8h",
        (),
        "An ace and a 10 or face, as dealt, is a BLACKJACK. It pays 3 to 2: $3 for each $2 bet.",
    ),
    Lesson(
        "Doubling",
        "7c 5d 4d Kh 9h 3s",
        (
            LessonStep(
                Action.DOUBLE,
                "11 against my weak 5 is strong. DOUBLE: add a second bet, and take just one card.",
                "Nearly a third of the cards count 10, and would give you 21. Press Double.",
            ),
        ),
        "Twice the bet, twice the win. You may double only on a hand's first two cards.",
    ),
    Lesson(
        "Splitting",
        "8s 7h 8d Qd Jh 3c Ks",
        (
            LessonStep(
                Action.SPLIT,
                "16 is a poor total, but it is a PAIR. SPLIT it into two hands, a bet on each.",
                "One 16 usually loses, where two 8s each have a fair chance. Press Split.",
            ),
            LessonStep(
                Action.STAND,
                "The gold frame shows which hand is in play: a hard 18. Hit or stand?",
                "Stand on hard 17 or more.",
                shown=False,
            ),
            LessonStep(
                Action.DOUBLE,
                "The second has 11. What did you do with the last 11?",
                "11 is strong enough for twice the bet, after a split too. Press Double.",
                shown=False,
            ),
        ),
        "One bad hand became two winners. Always split aces and 8s, and never 10s.",
    ),
    Lesson(
        "Insurance",
        "Qc Ad 9s 9h",
        (
            LessonStep(
                Action.DECLINE,
                "INSURANCE is a side bet that I have blackjack. "
                "It pays 2 to 1, but wins under 1 time in 3. Decline.",
                "In the long run it loses money, whatever you hold. Decline.",
            ),
            LessonStep(
                Action.STAND,
                "No blackjack, so insurance would have lost. You have 19. Hit or stand?",
                "Stand on hard 17 or more.",
                shown=False,
            ),
        ),
        "My 20 wins. Now you know the game!",
    ),
)


class FirstHands:
    """The lessons from number `start` on. Only the play that a step teaches is made."""

    def __init__(self, start: int = 0) -> None:
        self.done = start if start in range(len(LESSONS)) else 0
        """How many lessons are over."""
        cards = " ".join(lesson.cards for lesson in LESSONS[self.done :])
        self.table = Table(TABLES[ORDINARY], _CHIPS, Shoe.stacked(cards), limits=_LIMITS)
        self._step = 0

    @property
    def finished(self) -> bool:
        return self.done == len(LESSONS)

    @property
    def step(self) -> LessonStep | None:
        """The decision that the table waits for."""
        return LESSONS[self.done].steps[self._step] if self.table.in_round else None

    def knows(self, action: Action) -> bool:
        """Whether the lessons so far have introduced a play."""
        return any(
            step.action is action for each in LESSONS[: self.done + 1] for step in each.steps
        )

    def deal(self, bet: int) -> list[Event]:
        self._step = 0
        return self._counted(self.table.deal(bet))

    def play(self, action: Action) -> list[Event]:
        if self.step is None or action is not self.step.action:
            raise ValueError(f"the lesson does not {action} here")
        self._step += 1
        return self._counted(self.table.play(action))

    def _counted(self, events: list[Event]) -> list[Event]:
        self.done += not self.table.in_round
        return events
