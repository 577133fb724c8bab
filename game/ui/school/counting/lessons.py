"""Each rung's lesson, laid out on the felt."""

from pygame import Rect, Surface

from game.coach.count import count_text
from game.coach.counter import Prospect, index_name
from game.core import DECK, Card, Rules, Shoe
from game.counting import departure
from game.school.counting.rungs import Rung, wording_of
from game.ui import art, cards, fittings, paint
from game.ui.cards import Placed
from game.ui.school.counting import props
from game.ui.school.counting.room import Room, draw_progress
from sprites.palette import INK, RED_DARK, SHADE

_WHY_Y, _CARDS_Y, _TRAYS_FOOT, _FOOTNOTE_Y = 110, 142, 222, 273
_PITCH = 23
_SHEET = Rect(0, 87, 420, 190).move_to(centerx=art.CENTRE)
_SHEET_ROWS = 12


def cards_named(names: str) -> tuple[Card, ...]:
    return Shoe.stacked(names).fill(Rules(decks=1), 0).cards[: len(names.split())]


_RANKS = cards_named("2h 3s 4d 5c 6h 7s 8d 9c Th Js Qd Kc As")
_PAIRS = [cards_named(pair) for pair in ("5h Ks", "3c 6d", "Qh As", "8s 4d")]


def draw_lesson(canvas: Surface, room: Room, rung: Rung) -> None:
    syllabus = room.syllabus
    if rung.needs_plan and syllabus.plan is None:
        draw_progress(canvas, room.seat)
        return
    if rung is not Rung.INDICES:
        why = wording_of(rung, syllabus.system).why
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
            _footnote(canvas, room, Prospect.of(syllabus.plan, syllabus.limits).value)
        case Rung.INDICES:
            _indices(canvas, room)


def _footnote(canvas: Surface, room: Room, words: str) -> None:
    paint.text(canvas, words, art.CENTRE, _FOOTNOTE_Y, room.felt.print, "centre")


def _tags(canvas: Surface, room: Room) -> None:
    system = room.syllabus.system
    tags = sorted(set(system.tags), reverse=True)
    props.headline(canvas, f"The {system} tags", art.CENTRE, props.HEADING_Y)
    _fans(canvas, room, {tuple(c for c in _RANKS if system.tag(c) == tag): tag for tag in tags})
    _footnote(canvas, room, "A low card that is seen is gone, so what is left is better for you.")


def _pairs(canvas: Surface, room: Room) -> None:
    tag = room.syllabus.system.tag
    props.headline(canvas, "One look, one number", art.CENTRE, props.HEADING_Y)
    middles = _fans(canvas, room, {pair: sum(map(tag, pair)) for pair in _PAIRS})
    for x, pair in zip(middles, _PAIRS, strict=True):
        words = " and ".join(count_text(tag(card)) for card in pair)
        paint.text(canvas, words, x, _CARDS_Y + 100, room.felt.print, "centre")


def _fans(canvas: Surface, room: Room, worths: dict[tuple[Card, ...], float]) -> list[int]:
    """Fans of cards, each with its worth beneath. It gives the middle of each."""
    widths = [cards.WIDTH + _PITCH * (len(fan) - 1) for fan in worths]
    gap = min(34, (496 - sum(widths)) // (len(worths) - 1))
    x, middles = art.CENTRE - (sum(widths) + gap * (len(worths) - 1)) // 2, []
    for (fan, worth), width in zip(worths.items(), widths, strict=True):
        placed = [Placed(card, x + _PITCH * place, _CARDS_Y) for place, card in enumerate(fan)]
        room.host.cards.draw(canvas, placed, room.felt.shadow)
        middles.append(x + width // 2)
        props.count_plate(canvas, worth, middles[-1], _CARDS_Y + cards.HEIGHT + 9)
        x += width + gap
    return middles


def _trays(canvas: Surface, room: Room) -> None:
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


def _dividing(canvas: Surface, room: Room) -> None:
    props.headline(canvas, "Divide, and round down", art.CENTRE, props.HEADING_Y)
    for y, running, decks in ((166, 7, 2), (228, -3, 2)):
        true = room.syllabus.system.count(running, decks * len(DECK))
        props.division(canvas, running, str(decks), count_text(true), y)
    _footnote(canvas, room, "Down means lower: +3.5 becomes +3, and -1.5 becomes -2.")


def _climbing(canvas: Surface, room: Room) -> None:
    system, decks = room.syllabus.system, room.syllabus.shoe_rules.decks
    props.headline(canvas, f"Each deck adds {system.imbalance:g}", art.CENTRE, props.HEADING_Y)
    depths = {"At the shuffle": 0, "Halfway, on average": decks / 2, "At the last card": decks}
    for x, (name, gone) in zip(props.across(3, 130), depths.items(), strict=True):
        props.tray(canvas, room, round(gone * len(DECK)), x, _TRAYS_FOOT)
        count = system.start(decks) + gone * system.imbalance
        props.plaque(canvas, name, count_text(count), x, _TRAYS_FOOT + 30)


def _indices(canvas: Surface, room: Room) -> None:
    """By play, in the chart's colours. Within each play, and among them, the best come first."""
    plan, chart = room.syllabus.plan, room.syllabus.chart
    assert plan is not None
    assert chart is not None
    fittings.card(canvas, _SHEET)
    inside = _SHEET.inflate(-26, -18)
    heading = f"Index plays, by the {plan.system.count_name}"
    if room.syllabus.rules.surrender:
        heading += ". Decide on surrender first"
    fittings.section(canvas, heading, inside.x, inside.y + 1, inside.width, on_card=True)
    canvas.fill(SHADE, (inside.centerx, inside.y + 14, 1, inside.height - 15))
    rows = [(index_name(index), departure(index, chart)) for index in plan.taught]
    plays = [rule.action for _, rule in rows]
    for place, (name, rule) in enumerate(sorted(rows, key=lambda row: plays.index(row[1].action))):
        x = inside.x + place // _SHEET_ROWS * (inside.width // 2 + 7)
        y = inside.y + 18 + place % _SHEET_ROWS * 13
        paint.text(canvas, name, x, y, INK)
        props.play_tile(canvas, rule.action, x + 101, y)
        paint.text(canvas, rule.when, x + 133, y, RED_DARK)
