"""Each rung's lesson, laid out on the felt."""

import math
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.coach.count import count_text
from game.coach.counter import index_name, outlook, risk_warning
from game.coach.situation import Situation
from game.core import DECK, Action, Card, Rules, Shoe, card_of
from game.counting import departure
from game.counting.index import always_surrendered
from game.school.counting.rungs import Rung, wording_of
from game.ui import art, cards, decor, paint
from game.ui.button import Button
from game.ui.cards import PlacedCard
from game.ui.school.counting import props
from game.ui.school.counting.room import LessonTable, draw_progress
from sprites.palette import INK, PAPER, RED_DARK, WOOD

_WHY_Y, _CARDS_Y, _TRAYS_FOOT, _FOOTNOTE_Y = 110, 142, 222, 273
_PITCH = 23
_SHEET = Rect(0, 87, 420, 190).move_to(centerx=art.CENTRE)
_SHEET_ROWS, _SURRENDERS_WIDTH = 12, 150


def cards_named(names: str) -> tuple[Card, ...]:
    return Shoe.stacked(names).fill(Rules(decks=1), 0).cards[: len(names.split())]


_RANKS = cards_named("2h 3s 4d 5c 6h 7s 8d 9c Th Js Qd Kc As")
_PAIRS = [cards_named(pair) for pair in ("5h Ks", "3c 6d", "Qh As", "8s 4d")]


def draw_lesson(canvas: Surface, room: LessonTable, rung: Rung) -> None:
    syllabus = room.syllabus
    if rung.needs_plan and syllabus.plan is None:
        draw_progress(canvas, room.seat.planner.share)
        return
    if rung is not Rung.INDICES:
        why = wording_of(rung, syllabus.system).why
        if rung.needs_plan and syllabus.plan and syllabus.plan.two_hands_from is not None:
            why = f"From {count_text(syllabus.plan.two_hands_from)}, bet this on each of two hands."
        if rung.needs_plan and (start := syllabus.system.start(syllabus.rules.decks)):
            why += f" Each shoe starts at {count_text(start)}."
        paint.text(canvas, why, art.CENTRE, _WHY_Y, room.felt.print, "centre")
    match rung:
        case Rung.SINGLES | Rung.DECK:
            _tags(canvas, room)
        case Rung.PAIRS:
            _pairs(canvas, room)
        case Rung.TRAY:
            _trays(canvas, room)
        case Rung.TRUE_COUNT:
            (_dividing if syllabus.system.balanced else _climbing)(canvas, room)
        case Rung.BETS | Rung.SHOE:
            assert syllabus.plan is not None
            props.ramp(canvas, room)
            plan = syllabus.plan
            for row, words in enumerate((outlook(plan), risk_warning(plan, plan.bankroll))):
                y = _FOOTNOTE_Y - 7 + row * paint.LINE
                paint.text(canvas, words, art.CENTRE, y, PAPER, "centre")
        case Rung.INDICES:
            _indices(canvas, room)


def _footnote(canvas: Surface, room: LessonTable, words: str) -> None:
    paint.text(canvas, words, art.CENTRE, _FOOTNOTE_Y, room.felt.print, "centre")


def _tags(canvas: Surface, room: LessonTable) -> None:
    system = room.syllabus.system
    tags = sorted(set(system.tags), reverse=True)
    props.headline(canvas, f"The {system.title} tags", art.CENTRE, props.HEADING_Y)
    _fans(canvas, room, {tuple(c for c in _RANKS if system.tag(c) == tag): tag for tag in tags})
    _footnote(canvas, room, "A low card that is seen is gone, so what is left is better for you.")


def _pairs(canvas: Surface, room: LessonTable) -> None:
    tag = room.syllabus.system.tag
    props.headline(canvas, "One look, one number", art.CENTRE, props.HEADING_Y)
    middles = _fans(canvas, room, {pair: sum(map(tag, pair)) for pair in _PAIRS})
    for x, pair in zip(middles, _PAIRS, strict=True):
        words = " and ".join(count_text(tag(card)) for card in pair)
        paint.text(canvas, words, x, _CARDS_Y + 100, room.felt.print, "centre")


def _fans(canvas: Surface, room: LessonTable, worths: dict[tuple[Card, ...], float]) -> list[int]:
    """Draw fans of cards, each with its count beneath, and return the middle `x` of each."""
    widths = [cards.WIDTH + _PITCH * (len(fan) - 1) for fan in worths]
    gap = min(34, (496 - sum(widths)) // (len(worths) - 1))
    x, middles = art.CENTRE - (sum(widths) + gap * (len(worths) - 1)) // 2, []
    for (fan, worth), width in zip(worths.items(), widths, strict=True):
        placed = [PlacedCard(card, x + _PITCH * place, _CARDS_Y) for place, card in enumerate(fan)]
        room.host.cards.draw(canvas, placed, room.felt.shadow)
        middles.append(x + width // 2)
        props.count_plate(canvas, worth, middles[-1], _CARDS_Y + cards.HEIGHT + 9)
        x += width + gap
    return middles


def _trays(canvas: Surface, room: LessonTable) -> None:
    decks = room.syllabus.shoe_rules.decks
    step = 1 if decks > 4 else 0.5
    depths = [step * number for number in range(1, round(decks / step))]
    props.headline(canvas, f"A shoe of {decks} decks", art.CENTRE, props.HEADING_Y)
    places = props.across(len(depths), min(84, 440 // len(depths)))
    for x, gone in zip(places, depths, strict=True):
        props.tray(canvas, room, round(gone * len(DECK)), x, _TRAYS_FOOT)
        paint.text(canvas, f"{gone:g} gone", x, _TRAYS_FOOT + 7, room.felt.print, "centre")
        paint.tag(canvas, f"{decks - gone:g} left", x, _TRAYS_FOOT + 20)
    _footnote(canvas, room, "A long mark on the tray is a deck, and a short one is a half.")


def _dividing(canvas: Surface, room: LessonTable) -> None:
    system, examples = room.syllabus.system, []
    props.headline(canvas, f"Divide, and round {system.rounding}", art.CENTRE, props.HEADING_Y)
    for y, running, decks in ((166, 11, 4), (228, -5, 4)):
        true = count_text(system.count(running, decks * len(DECK)))
        props.division(canvas, running, str(decks), true, y)
        examples.append(f"{running / decks:+g} becomes {true}")
    _footnote(canvas, room, f"So {', and '.join(examples)}. My system has other ways to round.")


def _climbing(canvas: Surface, room: LessonTable) -> None:
    system, decks = room.syllabus.system, room.syllabus.shoe_rules.decks
    props.headline(
        canvas, f"{decks} decks, and each adds {system.imbalance:g}", art.CENTRE, props.HEADING_Y
    )
    depths = {"At the shuffle": 0, "Halfway, on average": decks / 2, "At the last card": decks}
    for x, (name, gone) in zip(props.across(3, 130), depths.items(), strict=True):
        props.tray(canvas, room, round(gone * len(DECK)), x, _TRAYS_FOOT)
        count = system.start(decks) + gone * system.imbalance
        props.plaque(canvas, name, count_text(count), x, _TRAYS_FOOT + 30)


class _IndexLine(NamedTuple):
    hand: str
    play: Action
    when: str


def _index_columns(room: LessonTable) -> tuple[list[_IndexLine], list[_IndexLine]]:
    """The surrenders, and the other indices by play. Within each play, the best come first."""
    plan, chart = room.syllabus.plan, room.syllabus.chart
    if plan is None or chart is None:
        return [], []
    taught = plan.plays.taught
    rules = [(index, departure(index, chart)) for index in taught]
    entries = [_IndexLine(index_name(index), rule.action, rule.when) for index, rule in rules]
    plays = [entry.play for entry in entries]
    others = [entry for entry in entries if entry.play is not Action.SURRENDER]
    surrenders = [entry for entry in entries if entry.play is Action.SURRENDER]
    for row, ups in always_surrendered(taught, chart).items():
        name = ", ".join([Situation(row, ups[0]).name, *(str(card_of(up).rank) for up in ups[1:])])
        surrenders.append(_IndexLine(name, Action.SURRENDER, "always"))
    others.sort(key=lambda entry: plays.index(entry.play))
    return surrenders if room.syllabus.rules.surrender else [], others


def sheet_buttons(room: LessonTable, area: Rect) -> list[Button]:
    """A button that turns to the next sheet of indices, if there is more than one."""
    if (sheets := _sheets(*_index_columns(room))) == 1:
        return []
    label = f"Sheet {room.sheet % sheets + 1} of {sheets}"
    turn = partial(setattr, room, "sheet", room.sheet + 1)
    return [Button("sheet", label, area, turn, ("m", "page down"))]


def _sheets(surrenders: list[_IndexLine], others: list[_IndexLine]) -> int:
    return math.ceil(max(1, len(surrenders), len(others) / 2) / _SHEET_ROWS)


def _indices(canvas: Surface, room: LessonTable) -> None:
    surrenders, others = _index_columns(room)
    sheet, name = room.sheet % _sheets(surrenders, others), room.syllabus.system.count_name
    first = _SURRENDERS_WIDTH if surrenders else 0
    card = _SHEET.inflate(first, 0)
    decor.card(canvas, card)
    inside = card.inflate(-26, -18)
    left, top = inside.x + first, inside.y + 18
    if surrenders:
        decor.section(canvas, "Surrender first", inside.x, inside.y + 1, first - 12, on_card=True)
        canvas.fill(WOOD, (left - 7, inside.y, 1, inside.height - 1))
    for row, entry in enumerate(surrenders[sheet * _SHEET_ROWS :][:_SHEET_ROWS]):
        paint.text(canvas, entry.hand, inside.x, top + 13 * row, INK)
        paint.text(canvas, entry.when, left - 13, top + 13 * row, RED_DARK, "right")

    heading = f"{'If you play on' if surrenders else 'Index plays'}, by the {name}"
    width, shown = inside.right - left, others[2 * sheet * _SHEET_ROWS :][: 2 * _SHEET_ROWS]
    decor.section(canvas, heading, left, inside.y + 1, width, on_card=True)
    if not others:
        paint.text(canvas, "Your system has none. Keep to the chart.", left, top, INK)
    rows = max(1, math.ceil(len(shown) / 2))
    for place, entry in enumerate(shown):
        x, y = left + place // rows * (width // 2 + 7), top + place % rows * 13
        paint.text(canvas, entry.hand, x, y, INK)
        props.play_tile(canvas, entry.play, x + 101, y)
        paint.text(canvas, entry.when, x + 133, y, RED_DARK)
