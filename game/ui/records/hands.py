"""Recent hands, each with its cards, its decisions and what they cost."""

from functools import partial

from pygame import Rect, Surface

from game.coach import Grade, Verdict
from game.core import dollars, events
from game.saves.history import SavedRound
from game.ui import art, paint
from game.ui.button import QUIET, Button
from game.ui.cards import CardArt
from game.ui.labels import OUTCOME_COLOURS, VERDICT_COLOURS, result_text, total_text
from game.ui.page import BODY, Page, footer, row_plate
from game.ui.screen import Host
from sprites import catalog
from sprites.palette import FELTS, GOLD, MIST, NIGHT, PAPER, ROSE, SHADE

_ROWS = 14
_LIST = Rect(BODY.x, BODY.y + 2, 184, 17)
_DETAIL = Rect(_LIST.right + 18, BODY.y + 4, BODY.right - _LIST.right - 18, BODY.height - 4)
_CARD_ROW = 89


class HandsScreen(Page):
    heading = "Recent hands"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._turn_to(0)

    def buttons(self) -> list[Button]:
        rows = [
            Button(
                f"{saved.number:,}",
                _LIST.move(0, index * 19),
                partial(setattr, self, "chosen", saved),
                look=partial(self._draw_row, saved),
            )
            for index, saved in enumerate(self.rounds)
        ]
        pages = [
            Button(
                label,
                place,
                partial(self._turn_to, self.page + step),
                (key,),
                QUIET,
                refusal=None if there else why,
            )
            for label, key, step, there, why, place in zip(
                ("Newer", "Older"),
                ("page up", "page down"),
                (-1, 1),
                (self.page > 0, self.more),
                ("These are the newest.", "There are none older."),
                footer(84, 84),
                strict=True,
            )
        ]
        return [*rows, self.back_button(), *pages]

    def focus_on(self, button: Button | None) -> None:
        super().focus_on(button)
        if button and button.look:
            button.press()

    def paint_body(self, canvas: Surface) -> None:
        saved = self.chosen
        if saved is None:
            paint.text(canvas, "No hands yet.", art.CENTRE, BODY.centery, SHADE, "centre")
            return
        when = saved.played_at.replace("T", " at ")[:-3]
        about = f"{saved.table_name} table · {dollars(saved.record.bet)} bet · {when}"
        paint.runs(
            canvas, [(f"Hand {saved.number:,}", GOLD), (f" {about}", MIST)], *_DETAIL.topleft
        )
        paint.runs(canvas, [paint.result(saved.net or 0)], *_DETAIL.topright, "right")
        y = _paint_cards(canvas, self.host.cards, saved, _DETAIL.y + 13)
        graded = self.seat.grades(saved.record)
        _paint_decisions(canvas, graded.grades if graded else None, y + 8)
        seed = "The shoe's seed is shown once that shoe is finished."
        if saved.public_seed:
            seed = f"To deal this shoe again: blackjack --seed {saved.public_seed}"
            seed += f", at the {saved.table_name} table"
        paint.text(canvas, seed, _DETAIL.x, _DETAIL.bottom - 9, MIST)

    def _turn_to(self, page: int) -> None:
        rounds = self.seat.recent_rounds(_ROWS + 1, page * _ROWS)
        self.page, self.rounds, self.more = page, rounds[:_ROWS], len(rounds) > _ROWS
        self.chosen = rounds[0] if rounds else None

    def _draw_row(self, saved: SavedRound, canvas: Surface, button: Button, focused: bool) -> None:
        area, y = button.rect, button.rect.y + 5
        row_plate(canvas, area, focused)
        colour = GOLD if saved is self.chosen else SHADE
        paint.text(canvas, f"{button.label}  {saved.table_name}", area.x + 6, y, colour)
        if saved.choices and saved.choices < 0:
            paint.icon(canvas, catalog.WARNING, area.right - 66, y - 1, ROSE)
        paint.runs(canvas, [paint.result(saved.net or 0)], area.right - 6, y, "right")


def _paint_cards(canvas: Surface, cards: CardArt, saved: SavedRound, top: int) -> int:
    """The dealer's hand and the player's on a piece of felt, and the `y` where it ends."""
    table, felt = saved.record.replay(), FELTS[saved.table_name]
    assert table.round is not None
    dealer = table.round.dealer
    hands = [(dealer, f"Dealer {total_text(dealer.total)}", (NIGHT, PAPER))]
    results = [each for each in table.events if isinstance(each, events.HandSettled)]
    results.sort(key=lambda each: each.hand)
    for hand, result in zip(table.spot.hands, results, strict=True):
        words = f"{hand.total.points} · {result_text(result.outcome, result.net)}"
        hands.append((hand, words, OUTCOME_COLOURS[result.outcome]))
    rows = [hands] if len(hands) <= 3 else [hands[:-3], hands[-3:]]
    area = Rect(_DETAIL.x, top, _DETAIL.width, 4 + _CARD_ROW * len(rows))
    paint.panel(canvas, area, felt.base, felt.base)
    for index, row in enumerate(rows):
        room, y = area.width // len(row), top + 4 + index * _CARD_ROW
        for column, (hand, words, colours) in enumerate(row):
            x = area.x + room * column + room // 2
            paint.tag(canvas, words, x, y, *colours)
            cards.draw_row(canvas, hand.cards, x, y + 16, room - 12, felt.shadow)
    return area.bottom


def _paint_decisions(canvas: Surface, grades: tuple[Grade, ...] | None, top: int) -> None:
    if not grades:
        words = "Pricing the decisions…" if grades is None else "There was nothing to decide."
        paint.text(canvas, words, _DETAIL.x, top, SHADE)
        return
    room = (_DETAIL.bottom - 12 - top) // 12
    if len(grades) > room:
        by_weight = sorted(enumerate(grades), key=lambda item: -abs(item[1].gain))
        kept = sorted(index for index, _ in by_weight[: room - 1])
        rest = f"and {len(grades) - len(kept)} more that mattered less"
        paint.text(canvas, rest, _DETAIL.x + 14, top + 12 * len(kept), MIST)
        grades = tuple(grades[index] for index in kept)
    for row, graded in enumerate(grades):
        y, verdict = top + 12 * row, graded.verdict
        colour = VERDICT_COLOURS[verdict]
        paint.icon(
            canvas, catalog.LEARNED if graded.good else catalog.MISSED, _DETAIL.x, y - 1, colour
        )
        paint.text(canvas, f"{graded.situation}: {graded.played}", _DETAIL.x + 14, y)
        words = verdict.value
        if verdict is not Verdict.RIGHT:
            words += f", the chart says {graded.advice.action}"
            paint.runs(canvas, [paint.result(-graded.cost, exact=True)], _DETAIL.right, y, "right")
        paint.text(canvas, words, _DETAIL.x + 166, y, colour)
    if len(grades) + 3 <= room:
        costliest = max(reversed(grades), key=lambda graded: abs(graded.gain))
        area = Rect(_DETAIL.x, top + 12 * len(grades) + 8, _DETAIL.width, 0)
        paint.paragraph(canvas, costliest.comment, area, SHADE)
