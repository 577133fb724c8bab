"""A match at the table."""

from pygame import Rect, Surface

from game.casino.talk import Remark
from game.core import dollars
from game.core.money import DOLLAR
from game.engine import Input, Key
from game.tour import YOU, Career, Match
from game.tour.lines import LINES
from game.tour.rooms import HANDS, Kind
from game.ui import art, paint
from game.ui.button import BRIGHT, QUIET, Button
from game.ui.dialog import Dialog
from game.ui.screen import Host
from game.ui.table.board import Chairs, ShownSpot
from game.ui.table.controls import DEAL_KEYS, ROW
from game.ui.table.panels import TOP_BAR_Y, Message, draw_unsaved
from game.ui.table.picture import Look
from game.ui.table.screen import Aids, TableScreen
from game.ui.tour import messages, scoreboard
from game.ui.tour.betting import DEAL, betting_buttons, typed
from game.ui.tour.game import MatchGame
from game.ui.tour.result import ResultScreen
from sprites import stage
from sprites.palette import GOLD, MAROON, MIST, PAPER

_LEFT_TOOL, _RIGHT_TOOL = Rect(4, ROW.y, 111, 15), Rect(ROW.right + 8, ROW.y, 111, 15)
_KEPT = "The match waits for you, just as it stands."
_TYPING = {*"0123456789", "backspace"}
_SUSPENSE = 0.35
"""How fast time runs before each of the dealer's cards on a last hand."""


class MatchScreen(TableScreen):
    game: MatchGame

    def __init__(self, host: Host, career: Career, match: Match) -> None:
        self.career, self.match = career, match
        super().__init__(host, MatchGame(host.seat, career, match))
        self._hand = match.played
        """The number of the hand on show, from 0."""
        self._paid = match.played
        """How many hands have been seen to their end."""
        self._betting = False
        self._digits = ""
        self._hinted_bet: int | None = None
        if not match.table.in_round:
            self._open_betting()

    def chairs(self) -> Chairs:
        """The deal goes round from the player's left, so the last rival is on their right."""
        *others, last = (rival.name for rival in self.match.fixture.rivals)
        return (None, last, *others, None, None)[:4]

    def look(self) -> Look:
        return super().look()._replace(plate=self._plate)

    def aids(self) -> Aids:
        return Aids(self.seat.settings.coach)

    def introduction(self, name: str) -> str:
        rival = next(each for each in self.match.fixture.rivals if each.name == name)
        return f"{name.capitalize()}: {' '.join(rival.tells)}"

    def paint_top_bar(self, canvas: Surface) -> None:
        (_, kind, lap, _), venue = self.match.fixture, self.match.fixture.venue
        if self._last:
            canvas.fill(MAROON, (0, 0, art.WIDTH, stage.WALL_TOP - 1))
        which = f" {kind.capitalize()}{', second lap' * (lap > 1)} · {venue.rules.phrase('decks')}"
        paint.runs(canvas, [(venue.title.upper(), GOLD), (which, MIST)], 6, TOP_BAR_Y)
        draw_unsaved(canvas, self.seat)
        hand = f"Hand {self._hand + 1}" + f" of {HANDS}" * (self._hand < HANDS)
        chips = [("    Your chips", MIST), (dollars(self._chips[YOU]), GOLD)]
        paint.runs(canvas, [(hand, PAPER), *chips], art.WIDTH - 6, TOP_BAR_Y, "right")

    def paint_over(self, canvas: Surface) -> None:
        ended = self.match.over and self._paid == self.match.played
        hand = self._hand if ended else self._paid
        title = "Final" if ended else scoreboard.hand_title(hand)
        scoreboard.draw_standings(canvas, self._chips, self.board)
        scoreboard.draw_clock(canvas, self._chips, hand, title)
        if self._betting and not self.board.cards:
            scoreboard.draw_button(canvas, self.board)
            if self._last:
                scoreboard.draw_call(canvas, title, "The most chips after this hand win.")

    def tools(self) -> list[Button]:
        waits = self._betting or self.game.table.in_round
        over = "The match is over." if self.match.over else None
        return [
            Button("Leave the table", _LEFT_TOOL, self.host.back, ("escape",), QUIET, help=_KEPT),
            Button("Give up", _LEFT_TOOL.move(0, 18), self._ask, ("g",), QUIET, refusal=over),
            Button(
                "Hint",
                _RIGHT_TOOL.move_to(height=ROW.height),
                self.hint,
                ("?", "/"),
                QUIET,
                refusal=None if waits else "The coach will have a hint for your next bet.",
                help="A hinted play earns nothing toward the star for clean play.",
            ),
        ]

    def buttons(self) -> list[Button]:
        if self._betting and self.moving:
            waiting = (b._replace(refusal="Wait for your turn.") for b in self._betting_buttons())
            return [*waiting, *self.tools()]
        return super().buttons()

    def buttons_between_rounds(self) -> list[Button]:
        if self._betting:
            return self._betting_buttons()
        if self.match.over:
            return [Button("Result", DEAL, self._finish, DEAL_KEYS, BRIGHT, guarded=True)]
        return [Button("Next hand", DEAL, self._open_betting, DEAL_KEYS, BRIGHT, guarded=True)]

    def message(self) -> Message:
        beat = self.show.timeline.current
        if beat and not beat.note and not self._betting:
            return self._coach(latest=True) or Message("")
        return super().message()

    def prompt(self) -> Message:
        guided = self.aids().coach == "guide" and not self._last
        if self._betting and (self.hinted or guided):
            return messages.bet_hint(self.game, self._stake)[1]
        if self._betting:
            return messages.at_bet(self.game)
        if not self.game.table.in_round:
            return self._coach() or messages.after_hand(self.match)
        if self._last and not self.hinted and (needs := self.game.needs()):
            return Message(needs, "TO WIN")
        return (None if self.hinted else self._coach(latest=True, earlier=True)) or super().prompt()

    def on_landed(self) -> None:
        if self._paid < self.match.played:
            self._paid = self.match.played
            if self.match.over:
                self._dealer_says(messages.final_call(self.match))

    def deal(self, bet: int) -> None:
        self._betting = False
        super().deal(bet)

    def hint(self) -> None:
        self._hinted_bet = None
        super().hint()

    def handle(self, event: Input) -> None:
        """A bet can be typed ahead: as soon as a hand is paid, or while the rivals' chips slide."""
        if isinstance(event, Key) and event.name in _TYPING:
            if not (self._betting or self.moving or self.game.table.in_round or self.match.over):
                self._open_betting()
            if self._betting and self.moving:
                super().handle(event)
        super().handle(event)

    def on_key(self, name: str) -> None:
        if self._betting and name in _TYPING:
            shown = self._digits or str(self._stake // DOLLAR) * (name == "backspace")
            digits = typed(shown, name)
            self._set_stake(int(digits or 0) * DOLLAR)
            self._digits = digits
            self.focus_on(None)
        else:
            super().on_key(name)

    def update(self, dt: float) -> bool:
        beat = self.show.timeline.current
        tense = self._last and beat and beat.dealers_card
        changed = super().update(dt * _SUSPENSE if tense else dt)
        if self._betting and self.hinted and self._hinted_bet is None:
            self._hinted_bet, _ = messages.bet_hint(self.game, self._stake)
            if self._hinted_bet:
                self._set_stake(self._hinted_bet)
                return True
        return changed

    @property
    def _last(self) -> bool:
        return self._hand >= HANDS - 1

    @property
    def _chips(self) -> dict[str, int]:
        return self.match.history[self._paid]

    @property
    def _stake(self) -> int:
        return self.show.script.board.own.hands[0].chips

    def _plate(self, spot: ShownSpot) -> str:
        return dollars(self._chips[spot.name] // DOLLAR * DOLLAR)

    def _coach(self, *, latest: bool = False, earlier: bool = False) -> Message | None:
        judged = self.game.judgements()  # Asked for in every mode, it is ready for the result.
        if self.aids().coach == "off":
            return None
        return messages.on_play(judged[-1:] if latest else judged, earlier=earlier)

    def _betting_buttons(self) -> list[Button]:
        return betting_buttons(self.game.foreseen, self._stake, self._set_stake, self.deal)

    def _open_betting(self) -> None:
        entrants, fixture = self.game.standings.entrants, self.match.fixture
        self._betting, self._hand, self._digits, self.hinted = True, self.match.played, "", False
        order = ["" if each.name == YOU else each.name for each in entrants]
        self.show.open_betting(order, {each.name: each.bet for each in entrants if each.bet})
        self.show.restake(self.game.repeat_bet)
        self.focus_on(None)
        if self._last:
            self._dealer_says("Last hand!" if self._hand < HANDS else "A tie. One more hand!")
            self.host.sound("last_hand")
        elif self._hand == 0 and fixture.kind is Kind.DUEL:
            self.show.say(Remark(fixture.rivals[0].name, LINES[fixture.room].challenge))
        elif self._hand == 0:
            self._dealer_says("Twelve hands. Good luck, all.")
        elif self._hand == HANDS - messages.CLOSING_HANDS:
            self._dealer_says("Three hands to go.")

    def _dealer_says(self, line: str) -> None:
        self.show.say(Remark(self.match.fixture.venue.dealer, line))

    def _set_stake(self, stake: int) -> None:
        self._digits = ""
        self.show.restake(stake)
        self.host.sound("chip")

    def _ask(self) -> None:
        words = "It is a loss, but your decisions still count toward clean play."
        self.host.open(
            Dialog(self.host, "Give up the match?", words, ("Yes, give up", self._give_up))
        )

    def _give_up(self) -> None:
        self.career.give_up()
        self._finish()

    def _finish(self) -> None:
        self.host.back()
        self.host.open(ResultScreen(self.host, self.career, self.match))
