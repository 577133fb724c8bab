"""The review of one finished round: the player's hands, the dealer's, and each decision."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.coach import Grade, Verdict
from game.core import SIDE_BETS, Card, Record, dollars, events
from game.engine import Colour
from game.ui import art, decor, paint
from game.ui.cards import SMALL, CardArt, PlacedCard
from game.ui.labels import OUTCOME_COLOURS, VERDICT_COLOURS, total_text
from sprites import catalog
from sprites.palette import FELTS, INK, MIST, NIGHT, PAPER, SHADE

_ACROSS = 3
"""With more hands than this, the cards are small and the dealer has a row alone."""
_SMALL_ACROSS = 5
"""With more than this, each spot has a row, and the dealer shares the first."""
_LARGE_ROW, _SMALL_ROW = 86, 58
_ROW = 12


class ReviewedHand(NamedTuple):
    cards: tuple[Card, ...]
    caption: str
    colours: tuple[Colour, Colour]
    spot: int | None = None
    """None for the dealer's."""
    short_caption: str = ""


def hands_of(record: Record) -> list[ReviewedHand]:
    """The dealer's hand, then the player's own."""
    table = record.replay()
    assert table.round is not None
    dealer = table.round.dealer
    laid = [ReviewedHand(dealer.cards, f"Dealer {total_text(dealer.total)}", (NIGHT, PAPER))]
    results = {(e.spot, e.hand): e for e in table.events if isinstance(e, events.HandSettled)}
    for place, spot in zip(table.places, table.spots, strict=True):
        for number, hand in enumerate(spot.hands):
            result, points = results[place, number], hand.total.points
            outcome, net = result.outcome.value.capitalize(), dollars(result.net, signed=True)
            caption = f"{points} · {outcome} {net}" if result.net else f"{points} · {outcome}"
            colours = OUTCOME_COLOURS[result.outcome]
            laid.append(ReviewedHand(hand.cards, caption, colours, place, f"{points} · {net}"))
    return laid


def paint_hands(
    canvas: Surface, cards: CardArt, hands: list[ReviewedHand], table_name: str, area: Rect
) -> int:
    """Draw the hands on felt, from the top of `area`. Returns the felt's bottom `y`."""
    small, felt = len(hands) > _ACROSS, FELTS[table_name]
    first_row = 1 if small else len(hands)
    if len(hands) > _SMALL_ACROSS:
        first_row = sum(hand.spot != hands[-1].spot for hand in hands)
    rows = [hands[:first_row], hands[first_row:]]
    two_spots = len({hand.spot for hand in hands[1:]}) > 1
    cloth = area.move_to(height=18 + (2 * _SMALL_ROW if small else _LARGE_ROW))
    decor.felt(canvas, cloth, table_name)
    for index, row in enumerate(filter(None, rows)):
        room, y = (cloth.width - 12) // len(row), cloth.y + 10 + index * _SMALL_ROW
        for column, hand in enumerate(row):
            left = cloth.x + 6 + room * column
            x, fits = left + room // 2, art.font().width(hand.caption) + 12 <= room
            if two_spots and column and hand.spot != row[column - 1].spot:
                canvas.fill(felt.print, (left, y, 1, (_SMALL_ROW if small else _LARGE_ROW) - 4))
            caption = hand.caption if fits else hand.short_caption or hand.caption
            paint.tag(canvas, caption, x, y, *hand.colours)
            if small:
                cards.draw(canvas, _small_row(hand.cards, x, y + 16, room - 8), felt.shadow)
            else:
                cards.draw_row(canvas, hand.cards, x, y + 16, room - 8, felt.shadow)
    return cloth.bottom


def side_results(record: Record) -> list[list[paint.Run]]:
    """What came of each side bet, spot by spot."""
    settled = (e for e in record.replay().events if isinstance(e, events.SideBetSettled))
    results = []
    for each in sorted(settled, key=lambda event: event.spot):
        spot = f"Spot {each.spot - record.place + 1}, " if len(record.wagers) > 1 else ""
        line = f": {each.line.lower()}" if each.line else ""
        results.append(
            [(f"{spot}{SIDE_BETS[each.name].title}{line}", SHADE), paint.result(each.net)]
        )
    return results


def paint_side_results(canvas: Surface, results: list[list[paint.Run]], area: Rect) -> int:
    """Draw the results in lines from the top of `area`. Returns the `y` below."""
    x, y = area.topleft
    for runs in results:
        if x + art.font().width("  ".join(words for words, _ in runs)) > area.right:
            x, y = area.x, y + _ROW
        x = paint.runs(canvas, runs, x, y).right + 16
    return y + _ROW + 4 if results else y


def _small_row(row: tuple[Card, ...], x: int, y: int, room: int) -> list[PlacedCard]:
    width, gaps = SMALL[0], len(row) - 1
    pitch = min(width + 2, (room - width) // max(1, gaps))
    left = x - (width + pitch * gaps) // 2
    return [PlacedCard(card, left + pitch * index, y, small=True) for index, card in enumerate(row)]


def verdict_words(graded: Grade) -> str:
    verdict = graded.verdict
    words = "not graded" if verdict is Verdict.UNPRICED else verdict.value
    if graded.helped:
        words += " (with help)"
    if verdict is not Verdict.RIGHT:
        words += f", the {graded.source} says {graded.advice.action}"
    return words


def paint_decisions(canvas: Surface, grades: tuple[Grade, ...] | None, area: Rect) -> None:
    """Draw a line for each decision, and a comment on the main one if it fits."""
    decor.section(canvas, "Your decisions", *area.topleft, area.width)
    top = area.y + 15
    if not grades:
        words = "Pricing the decisions…" if grades is None else "There was nothing to decide."
        paint.text(canvas, words, area.x, top, SHADE)
        return
    room = (area.bottom - top + 2) // _ROW
    by_weight = sorted(range(len(grades)), key=lambda index: _weight(grades[index]))[::-1]
    kept = sorted(by_weight if len(grades) <= room else by_weight[: room - 1])
    for row, index in enumerate(kept):
        _paint_decision(canvas, grades[index], area.move_to(top=top + _ROW * row))
    top += _ROW * len(kept)
    if len(kept) < len(grades):
        rest = f"and {len(grades) - len(kept)} more that mattered less"
        paint.text(canvas, rest, area.x + 14, top, MIST)
        return
    lines = paint.even_lines(grades[by_weight[0]].comment, area.width - 24)
    card = Rect(area.x, top + 4, area.width, 18 + len(lines) * paint.LINE)
    if card.bottom <= area.bottom:
        decor.card(canvas, card)
        for row, line in enumerate(lines):
            paint.text(canvas, line, card.x + 12, card.y + 10 + row * paint.LINE, INK)


def _weight(graded: Grade) -> float:
    """How much a decision mattered. Any departure from the chart ranks above the rest."""
    return abs(graded.gain) + (graded.verdict is not Verdict.RIGHT)


def _paint_decision(canvas: Surface, graded: Grade, area: Rect) -> None:
    verdict = graded.verdict
    colour = VERDICT_COLOURS[verdict]
    mark = catalog.LEARNED if graded.good else catalog.MISSED
    if verdict is Verdict.UNPRICED:
        mark = catalog.POINTER
    paint.icon(canvas, mark, area.x, area.y - 1, colour)
    paint.text(canvas, f"{graded.situation}: {graded.played}", area.x + 14, area.y)
    paint.text(canvas, verdict_words(graded), area.x + 152, area.y, colour)
    if verdict not in (Verdict.RIGHT, Verdict.UNPRICED):
        paint.runs(canvas, [paint.result(-graded.cost, exact=True)], area.right, area.y, "right")
