"""The daily's ten hands at the table, with the day's rules on show and no help."""

from functools import partial

from pygame import Rect, Surface

from game.casino import VENUES
from game.casino.talk import Remark
from game.core import Action, Table
from game.core.events import Event
from game.daily import BET, HANDS, Attempt, Diary, table_on
from game.ui import art, paint
from game.ui.button import BRIGHT, Button
from game.ui.daily.common import day_words, rule_phrases
from game.ui.daily.result import ScoreScreen, scored
from game.ui.screen import Host
from game.ui.table.controls import DEAL_KEYS, WIDE
from game.ui.table.felt import felt_of
from game.ui.table.panels import TOP_BAR_Y, Message, draw_unsaved
from game.ui.table.screen import Aids, TableScreen
from sprites.palette import GOLD, MIST, PAPER, SLATE

_HOUSE = Rect(66, 92, 104, 0)
_PLAYS = _HOUSE.move_to(right=art.WIDTH - _HOUSE.left).inflate(-6, 0)
_HOUSE_RULES = ("decks", "penetration", "hole_card")
_PIP = Rect(art.WIDTH - 6 - 8 * HANDS + 2, TOP_BAR_Y - 1, 6, 9)


class DailyGame:
    """An attempt as the table screen's `Game`. Every move is stored before it is shown."""

    repeat_bet = BET

    def __init__(self, diary: Diary, attempt: Attempt) -> None:
        self._diary, self._attempt = diary, attempt
        self.table_name = table_on(attempt.day).venue

    @property
    def table(self) -> Table:
        return self._attempt.table

    def deal(self, bet: int) -> list[Event]:
        return self._kept(self._attempt.deal())

    def play(self, action: Action) -> list[Event]:
        return self._kept(self._attempt.play(action))

    def advice(self) -> None:
        """There is no coach here."""

    grades = note_help = advice

    def _kept(self, happened: list[Event]) -> list[Event]:
        self._diary.keep(self._attempt)
        return happened


class DailyTable(TableScreen):
    def __init__(self, host: Host, diary: Diary, attempt: Attempt) -> None:
        self.diary, self.attempt = diary, attempt
        super().__init__(host, DailyGame(diary, attempt))
        if not attempt.dealt:
            self.show.say(Remark(VENUES[self.game.table_name].dealer, "Ten hands. Take your time."))

    def aids(self) -> Aids:
        return Aids()

    def tools(self) -> list[Button]:
        leave = super().tools()[0]
        return [leave._replace(label="Back", help="Your try is kept, and goes on from this card.")]

    def buttons_between_rounds(self) -> list[Button]:
        if self.attempt.over:
            return [Button("See your score", WIDE, self._score, DEAL_KEYS, BRIGHT, guarded=True)]
        label, press = f"Deal hand {self.attempt.dealt + 1}", partial(self.deal, BET)
        return [Button(label, WIDE, press, DEAL_KEYS, BRIGHT, guarded=True)]

    def prompt(self) -> Message:
        attempt = self.attempt
        if attempt.table.in_round:
            cards = len(attempt.table.spot.hand.cards)
            given = f"This hand starts with {cards} cards. " if cards > 2 and attempt.fresh else ""
            return Message(given + super().prompt().words)
        if attempt.over:
            return Message(f"That was the last of the {HANDS}.")
        if not attempt.dealt:
            return Message("Read the day's rules first. Your one try begins with the deal.")
        left = HANDS - attempt.dealt
        return Message(f"{left} to go. Winning or losing does not count: only your choices do.")

    def on_landed(self) -> None:
        if self.attempt.over:  # Start on the score, so that it is ready when asked for.
            scored(self.seat, self.diary, self.attempt)

    def paint_top_bar(self, canvas: Surface) -> None:
        attempt, y = self.attempt, TOP_BAR_Y
        where = f" {day_words(attempt.day)} · {VENUES[self.game.table_name].title}"
        paint.runs(canvas, [("THE DAILY", GOLD), (where, MIST)], 6, y)
        draw_unsaved(canvas, self.seat)
        hand = attempt.dealt if self.board.cards or self.moving else attempt.dealt + 1
        paint.text(canvas, f"Hand {hand} of {HANDS}", _PIP.x - 7, y, PAPER, "right")
        for number in range(1, HANDS + 1):
            colour = GOLD if number == hand else PAPER if number < hand else SLATE
            paint.block(canvas, _PIP.move(8 * (number - 1), 0), colour)

    def paint_over(self, canvas: Surface) -> None:
        """The rules that the felt's lettering leaves out, where company would sit."""
        rules = self.attempt.table.rules
        felt = felt_of(self.game.table_name, self.seat.settings.felt)
        lettered = {name for name, words in rules.in_force().items() if words.felt}
        plays = {name: words for name, words in rule_phrases(rules).items() if name not in lettered}
        house = [plays.pop(name) for name in _HOUSE_RULES if name in plays]
        house += ["insurance is declined"] * rules.naturals
        sides = ((_HOUSE, "The house", house), (_PLAYS, "Your plays", [*plays.values()]))
        for area, heading, phrases in sides:
            words = f"♦ {heading.upper()} ♦"
            paint.text(canvas, words, area.centerx, area.y, GOLD, "centre", shadow=felt.shadow)
            y = area.y + 14
            for phrase in phrases:
                y = paint.paragraph(canvas, phrase, area.move_to(top=y), felt.print, "centre") + 1

    def _score(self) -> None:
        self.host.back()
        self.host.open(ScoreScreen(self.host, self.diary, self.attempt))
