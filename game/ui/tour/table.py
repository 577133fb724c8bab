"""A match at the table, with the faces, chips, angles and marked cards that it adds."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect, Surface

from game.coach.reasons import percent
from game.core import ACE, PLAYS, TEN, Action, Card, Known, dollars, total_of
from game.core.events import Event
from game.core.view import ANY_VALUE, NOTHING_KNOWN
from game.engine import Blink
from game.english import listed, plural
from game.tour import YOU, Career, Kind, Match
from game.tour.adviser import Hint, PlayTurn, described
from game.tour.angles import LOW, Angle, Sight, effect_of, marks_of
from game.tour.lines import LINES
from game.tour.match import BetTurn, hint_for
from game.tour.review import paid_by_angles
from game.tour.rivals import get_ready, habits_of
from game.tour.talk import MatchTalk, leader
from game.ui import art, cards, contest, paint
from game.ui.button import QUIET, Button
from game.ui.cards import PlacedCard
from game.ui.dialog import Dialog
from game.ui.page import explainer, grid, main_button
from game.ui.screen import Host
from game.ui.table import controls, layout, people
from game.ui.table.board import Chairs
from game.ui.table.controls import ROW, WIDE
from game.ui.table.panels import TOP_BAR_Y, Message
from game.ui.table.picture import TableLook
from game.ui.table.screen import TableScreen
from game.ui.tour import pictures
from sprites import catalog, stage
from sprites.palette import GOLD, GOLD_DARK, INK, LIME, MAROON, NIGHT, PAPER, RED_DARK, ROSE, SHADE

_PLAYERS_CHAIR = 2
_CHAMPION = Rect(520, 70, 120, 136)
"""A duel's champion is framed here, over the two chairs on the right."""
_CHAMPIONS_PLATE = Rect(556, _CHAMPION.bottom - 2, 84, 76)
_LEAD = Rect(1, 94, 78, 78)
"""A duel's lead is shown here, over the spare chair."""
_SPEECH = Rect(446, 20, 188, 40)
_WINNER = Rect(204, 151, 232, 28)
_ANGLE = Rect(118, 218, 24, 24)
_HINT = Rect(576, ROW.y, 60, 15)
_BET_WIDTH, _GAP = 92, 4
_LAST_HAND_SPEED = 0.35
"""How fast time runs before each of the dealer's cards on a last hand."""


class MatchScreen(TableScreen):
    def __init__(self, host: Host, career: Career, match: Match, done: Callable[[], None]) -> None:
        self.career, self.match, self.terms, self._done = career, match, match.terms, done
        super().__init__(host, match.terms.room, career)
        self.seat.odds.wait(get_ready, match.terms)
        self._champion = match.terms.rivals[0].name if match.terms.kind is Kind.DUEL else None
        self._talk, self._blink = MatchTalk(match), Blink(5, 0.14, seed=match.seed)
        self._speech = ""
        """What the champion is saying."""
        self._hand = match.played + 1
        """The number of the hand on show."""
        self._paid = match.played
        """How many hands have been seen to their end."""
        self._betting = self._hinted = False
        self._known = self._asked_known()
        if not match.table.in_round:
            self._open_betting()

    def chairs(self) -> Chairs:
        """The deal starts at the player's left, and ends with them."""
        first, *others = (rival.name for rival in self.terms.rivals)
        return (*others, None, first) if others else (None, first, None, None)

    def plays(self) -> tuple[Action, ...]:
        perks = effect_of(self.terms.player.angles).perks
        usual = {*super().plays(), *[Action.DOUBLE, Action.SURRENDER] * perks.any_time}
        return (*(play for play in PLAYS if play in usual), *[Action.REDRAW] * perks.redraw)

    def introduction(self, name: str) -> str:
        return f"{name.capitalize()}: {habits_of(self.terms.of(name), self.terms.hands)}"

    # The picture

    def paint_top_bar(self, canvas: Surface) -> None:
        terms, run = self.terms, self.career.run
        if self._last:
            canvas.fill(MAROON, (0, 0, art.WIDTH, stage.WALL_TOP - 1))
        title, about = terms.venue.title, f"The {terms.kind}"
        contest.draw_top_bar(canvas, self.seat, title, about, self._hand, terms.hands)
        if run:
            pictures.lives(canvas, run.lives, 432, TOP_BAR_Y - 2)

    def paint_room(self, canvas: Surface) -> None:
        super().paint_room(canvas)
        player, chair = pictures.player_of(self.career), layout.chair_area(_PLAYERS_CHAIR)
        face = people.companions_face(self.board.own[0])
        pictures.avatar(canvas, player.face, *chair.midbottom, face)
        paint.tag(canvas, player.name, chair.centerx, chair.y + stage.NAME_PLATE[1] - 1, INK, GOLD)
        self._paint_standings(canvas)
        if self._champion:
            self._paint_champion(canvas, self._champion)
        for area, _, angle in self._angles():
            pictures.angle(canvas, angle, area.topleft, dimmed=not angle.works_on(self._hand))

    def look(self) -> TableLook:
        return super().look()._replace(banner=self.moving or not self.match.over)

    def paint_over(self, canvas: Surface) -> None:
        if self.match.over and not self.moving:
            winner = "You win" if self.match.won else f"{self.match.ranking[0]} wins"
            _paint_winner(canvas, f"{winner} the {self.terms.kind}")
        if self._speech:
            pictures.speech(canvas, self._speech, _SPEECH, _CHAMPION.midtop)
        if self._betting and not self.moving and isinstance(asked := self.match.asked, BetTurn):
            self._paint_foreseen(canvas, asked.foreseen.first, layout.PLAYER_Y, "Your first card")
            self._paint_foreseen(canvas, asked.foreseen.up, layout.DEALER_Y, "Up card")
        elif len(dealer := self.board.dealer) > 1 and dealer[1].card is None:
            self._paint_known(canvas, self.picture().cards()[dealer[1].number], hole=True)
        if not self.moving and self.match.table.in_round:
            self._paint_known(canvas, layout.IN_SHOE, hole=False)

    def _paint_standings(self, canvas: Surface) -> None:
        """Everybody's chips under their names, and the player's lead."""
        history = self.match.history[: self._paid + 1]
        chips, lead = history[-1], pictures.lead_of(history[-1])
        for chair, rival in enumerate(self.chairs()):
            name, area = YOU if chair == _PLAYERS_CHAIR else rival, layout.chair_area(chair)
            if name and name != self._champion:
                colours = (GOLD, INK) if chips[name] == max(chips.values()) else (NIGHT, PAPER)
                paint.tag(canvas, dollars(chips[name]), area.centerx, area.y + 55, *colours)
        way, colour = ("ahead", LIME) if lead > 0 else ("behind", ROSE) if lead else ("", PAPER)
        figure = dollars(abs(lead) // 100 * 100) if lead else "Tied"
        if not self._champion:
            words = f"{figure} {way}".strip()
            paint.tag(canvas, words, _ANGLE.right + 2, _ANGLE.y - 18, INK, colour)
            return
        paint.panel(canvas, _LEAD)
        paint.heading(canvas, figure, _LEAD.centerx, _LEAD.y + (5 if lead else 10), colour)
        paint.text(canvas, way, _LEAD.centerx, _LEAD.y + 20, colour, "centre")
        bars = Rect(_LEAD.x + 4, _LEAD.y + 32, 70, 41)
        pictures.lead_bars(canvas, bars, history, self.terms.hands)
        if not self._paid:
            paint.text(canvas, "Your lead", bars.centerx, bars.y + 7, SHADE, "centre")
            paint.text(canvas, "by hand", bars.centerx, bars.y + 27, SHADE, "centre")

    def _paint_champion(self, canvas: Surface, name: str) -> None:
        (x, y), chips = _CHAMPIONS_PLATE.midtop, self.match.history[self._paid][name]
        in_turn = self.board.active and self.board.spots[self.board.active.spot].name
        paint.panel(canvas, _CHAMPIONS_PLATE, NIGHT, GOLD_DARK)
        paint.heading(canvas, name, x, y + 10, GOLD if in_turn else SHADE)
        paint.heading(canvas, dollars(chips), x, y + 26, PAPER)
        pictures.framed_champion(canvas, _CHAMPION, name, self._champions_face())

    def _champions_face(self) -> str:
        """The champion's expression, by this hand's effect on the lead, or by the result."""
        if self.match.over and not self.moving:
            return "shocked" if self.match.won else "pleased"
        own, theirs = self.board.own[0], self.board.company[0]
        gain = theirs.net - own.net if own.settled and theirs.settled else 0
        if gain:
            stunned = -gain > 2 * self.terms.bets[-1]
            return "pleased" if gain > 0 else "shocked" if stunned else "sour"
        return "blink" if self._blink.on else "calm"

    def _angles(self) -> Iterator[tuple[Rect, str, Angle]]:
        """Where each angle lies, with its owner."""
        for index, angle in enumerate(self.terms.player.angles):
            yield grid(_ANGLE, index, 2, 4), YOU, angle
        if name := self._champion:
            angles, (x, y) = self.terms.of(name).angles, _CHAMPIONS_PLATE.midtop
            for index, angle in enumerate(angles):
                yield Rect(x + 1 + 13 * (2 * index - len(angles)), y + 43, 24, 24), name, angle

    def _paint_foreseen(self, canvas: Surface, card: Card | None, y: int, words: str) -> None:
        if card:
            placed = PlacedCard(card, art.CENTRE - cards.WIDTH // 2, y)
            self.host.cards.draw(canvas, [placed], self.picture().felt.shadow)
            paint.tag(canvas, words, placed.x - 9 - art.font().width(words) // 2, y + 26, GOLD, INK)

    def _paint_known(self, canvas: Surface, back: PlacedCard, *, hole: bool) -> None:
        """What the player knows of the hole card, or else of the next card."""
        values = self._known.hole if hole else self._known.next
        if values == ANY_VALUE or back.width < 1 or not (up := self.board.dealer[0].card):
            return
        effect, area = effect_of(self.terms.player.angles, self._hand), back.area
        words = described(values, short=True)
        if not hole:
            self.host.cards.draw(canvas, [back])
            paint.tag(canvas, f"Next: {words}", area.right, area.top - 17, GOLD, INK)
        else:
            if len(values) == 1:
                total = total_of([up.value, *values])
                words = str(total) if total.soft else f"has {total.points}"
            paint.tag(canvas, words, area.centerx, area.bottom - 18, GOLD, INK)
        _paint_marks(canvas, area, values, effect.hole if hole else effect.top, up.value)

    # The buttons and the message

    def tools(self) -> list[Button]:
        hint = Button("hint", "Hint", _HINT, self._ask_for_hint, ("?", "/"), QUIET)
        hint = hint._replace(help="A choice made with a hint does not count for clean play.")
        if not self._deciding:
            hint = hint._replace(refusal="There is nothing to decide just now.")
        give_up = Button("give up", "Give up", _HINT.move(0, 18), self._give_up, ("g",), QUIET)
        over = "The match is over." if self.match.over else None
        tools = [contest.leave_button(self.host), hint, give_up._replace(refusal=over)]
        for area, owner, angle in self._angles():
            whose = "Your" if owner == YOU else f"{owner.capitalize()}'s"
            tools.append(explainer(self, (owner, angle.name), area, f"{whose} angle, {angle}"))
        if name := self._champion:
            tools.append(explainer(self, name, _CHAMPION.inflate(-4, -4), self.introduction(name)))
        return tools

    def buttons(self) -> list[Button]:
        if self._betting and self.moving:
            waiting = (each._replace(refusal="Wait for your turn.") for each in self._bets())
            return [*waiting, *self.tools()]
        return super().buttons()

    def main_buttons(self) -> list[Button]:
        buttons, hint = super().main_buttons(), self._hint()
        return controls.with_advised(buttons, hint.answer) if hint else buttons

    def buttons_between_rounds(self) -> list[Button]:
        if self._betting:
            return self._bets()
        if self.match.over:
            return [main_button("Result", self._done, WIDE, "y")]
        return [main_button("Next hand", self._open_betting, WIDE, "y")]

    def _bets(self) -> list[Button]:
        """The bet buttons. The last bet made comes first, so it has the focus."""
        asked, buttons = self.match.asked, []
        bets = asked.bets_of(YOU) if isinstance(asked, BetTurn) else ()
        pitch = min(_BET_WIDTH + _GAP, ROW.width // len(bets))
        left = ROW.centerx - (pitch * len(bets) - _GAP) // 2
        for n, bet in enumerate(bets):
            area = ROW.move_to(left=left + pitch * n, width=pitch - _GAP)
            deal, keys = partial(self.move, partial(self.career.deal, bet)), (str(n + 1),)
            note = "All in" if self.match.chips[YOU] - bet < self.terms.bets[0] else "Bet"
            buttons.append(Button(bet, dollars(bet), area, deal, keys, note=note, guarded=True))
        return sorted(buttons, key=lambda button: button.id != self.match.table.bet)

    def prompt(self) -> Message:
        label = "LAST HAND" if self._last else ""
        if self._hinted:
            hint = self._hint()
            return Message(hint.words if hint else "Working out the odds…", "OTTO")
        if self._betting and isinstance(asked := self.match.asked, BetTurn):
            return Message(" ".join(self._before_bet(asked)), label)
        if not self.match.table.in_round:
            paid = paid_by_angles(self.match).items()
            credit = "".join(f"{angle.title} made you {dollars(cents)}. " for angle, cents in paid)
            return Message(credit + _after_hand(self.match))
        return super().prompt()._replace(label=label)

    def _before_bet(self, turn: BetTurn) -> Iterator[str]:
        if not self.match.played:
            yield f"The most chips after {self.terms.hands} hands wins."
        if later := [name.capitalize() for name in self.match.betting_order[len(turn.made) + 1 :]]:
            yield f"{listed(later, 'and')} {'bet' if later[1:] else 'bets'} after you."
        for angle in self.terms.player.angles:
            if angle.every > 1 and angle.works_on(self._hand):
                yield f"{angle.title} works now."
        edge = turn.standings.own.edge
        yield f"{'Your' if edge > 0 else 'The house'} edge is {percent(abs(edge))} of the bet."

    # What happens

    def update(self, dt: float) -> bool:
        transition = self.playback.timeline.current
        slow = self._last and transition and transition.dealers_card
        if self._champion and self.seat.settings.idle_motion and self._blink.update(dt):
            self.host.redraw(_CHAMPION)
        if self._deciding and not self.moving:  # So that a hint, and the result, need no wait.
            self.seat.odds.get(hint_for, self.match.asked)
        return super().update(dt * _LAST_HAND_SPEED if slow else dt)

    def move(self, make: Callable[[], list[Event]]) -> None:
        self._betting = self._hinted = False
        self._speech = ""
        super().move(make)
        self._known = self._asked_known(self._known)

    def on_landed(self) -> None:
        self._paid = self.match.played
        if not self._betting and (remark := self._talk.remark()):
            if remark.speaker == self._champion:
                self._speech = remark.line
            else:
                self.playback.say(remark)
        if self.match.over:
            self.host.sound("win_big" if self.match.won else "lose")

    @property
    def _last(self) -> bool:
        return self._hand >= self.terms.hands

    @property
    def _deciding(self) -> bool:
        return not self.match.over and (self._betting or self.match.table.in_round)

    def _asked_known(self, otherwise: Known = NOTHING_KNOWN) -> Known:
        asked = self.match.asked if self.match.table.in_round else None
        return asked.known if isinstance(asked, PlayTurn) else otherwise

    def _hint(self) -> Hint | None:
        return self.seat.odds.get(hint_for, self.match.asked) if self._hinted else None

    def _ask_for_hint(self) -> None:
        self.career.note_help()
        self._hinted = True
        self.focus_on(None)

    def _open_betting(self) -> None:
        match, run = self.match, self.career.run
        self._betting, self._hand, self._known = True, match.played + 1, NOTHING_KNOWN
        order = ["" if name == YOU else name for name in match.playing_order]
        made = match.asked.made if isinstance(match.asked, BetTurn) else ()
        self.playback.open_betting(self.chairs(), order, dict(made))
        self.focus_on(None)
        if self._champion and not match.played:
            lines = LINES[self.terms.room]
            self._speech = lines.rematch if run and run.lost_to_champion else lines.challenge
        if self._last:
            self.host.sound("last_hand")

    def _give_up(self) -> None:
        def agree() -> None:
            self.career.give_up()
            self._done()

        words = "It is a loss, and costs a life." if self.career.run else "It is a loss."
        self.host.open(Dialog(self.host, "Give up the match?", words, ("Yes, give up", agree)))


def _after_hand(match: Match) -> str:
    if match.over:
        if not match.won and match.chips[YOU] < match.terms.bets[0]:
            return "You cannot make the smallest bet, so you are out."
        rival, way = match.ranking[match.won], "ahead of" if match.won else "behind"
        gap = dollars(abs(match.chips[YOU] - match.chips[rival]))
        early = " That is out of reach, so the match ends here." if match.out_of_reach else ""
        return f"You finish {gap} {way} {rival.capitalize()}.{early}"
    if match.played >= match.terms.hands:
        return "A tie for the lead! Those who share it play one more hand."
    was, now = map(leader, match.history[-2:])
    who = "You take" if now == YOU else f"{str(now).capitalize()} takes"
    left = f"{plural(match.hands_left, 'hand')} to go."
    return f"{who} the lead. {left}" if now and now != was else left


def _paint_winner(canvas: Surface, words: str) -> None:
    """Announce the winner in lights, over the result of the last hand."""
    paint.panel(canvas, _WINNER, RED_DARK, GOLD)
    paint.panel(canvas, _WINNER.inflate(-12, -10), INK, GOLD_DARK)
    for x in range(_WINNER.left + 7, _WINNER.right - 6, 8):
        for y in (_WINNER.top + 2, _WINNER.bottom - 3):
            canvas.fill(PAPER if x // 8 % 2 else GOLD, (x, y, 2, 1))
    paint.heading(canvas, words, art.CENTRE, _WINNER.y + 8)


def _paint_marks(
    canvas: Surface, back: Rect, values: frozenset[int], sights: tuple[Sight, ...], up: int
) -> None:
    """Show on a card's back what is known of it: by a lifted corner, or by marks."""
    if "value" in sights:
        paint.sprite(canvas, catalog.ANGLES, catalog.LIFTED_CORNER, topleft=back.topleft)
        rank = described(values, short=True)
        x = back.x + 2 + 4 * (len(rank) == 1)
        paint.text(canvas, rank, x, back.y + 3, RED_DARK, font=catalog.HEADING)
        return
    stiff = None if up == ACE else min(TEN, 14 - up)
    for row, sight in enumerate(sights):
        example = {"ten": TEN, "low": LOW[0], "stiff": stiff}[sight]
        shown = any(example in group and values <= group for group in marks_of((sight,), up))
        name = sight if shown else "high" if sight == "low" else f"not_{sight}"
        number = catalog.CARD_MARK_NAMES.index(name) + 1
        paint.sprite(canvas, catalog.CARD_MARKS, number, topleft=back.move(3, 3 + 12 * row).topleft)
