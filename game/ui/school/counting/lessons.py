"""Each rung's lesson, laid out on the felt."""

from pygame import Rect, Surface

from game.coach.count import count_text
from game.coach.counter import Outlook, index_name
from game.core import DECK, Card, Rules, Shoe
from game.counting import departure
from game.school.counting.questions import Syllabus
from game.school.counting.rungs import Rung
from game.ui import art, cards, fittings, paint
from game.ui.cards import CardArt, Placed
from game.ui.school.counting import props
from sprites.palette import FELTS, INK, PAPER, RED_DARK, SHADE

_RANKS = "2h 3s 4d 5c 6h 7s 8d 9c Th Js Qd Kc As"
_PAIRS = "5h Ks  3c 6d  Qh As  8s 4d"
_PITCH, _CARDS_Y = 23, 142
_HEADING_Y, _OUTLOOK_Y = 110, 272
_CRIB = Rect(0, 87, 440, 182).move_to(centerx=art.CENTRE)
_CRIB_ROWS = 12


def draw_lesson(canvas: Surface, rung: Rung, syllabus: Syllabus, look: CardArt) -> None:
    """Those of the last three rungs need the syllabus's plan."""
    match rung:
        case Rung.SINGLES | Rung.DECK:
            _tags(canvas, syllabus, look)
        case Rung.PAIRS:
            _pairs(canvas, syllabus, look)
        case Rung.TRAY:
            _trays(canvas, syllabus, look)
        case Rung.TRUE_COUNT:
            (_dividing if syllabus.system.balanced else _climbing)(canvas, syllabus, look)
        case Rung.BETS | Rung.SHOE:
            assert syllabus.plan is not None
            props.ramp(canvas, syllabus.plan, syllabus.limits, FELTS[syllabus.table_name])
            outlook = Outlook.of(syllabus.plan, syllabus.limits)
            paint.tag(canvas, outlook.value, art.CENTRE, _OUTLOOK_Y)
        case Rung.INDICES:
            _indices(canvas, syllabus)


def _named(names: str) -> tuple[Card, ...]:
    return Shoe.stacked(names).fill(Rules(decks=1), 0).cards[: len(names.split())]


RUNG_CARDS = _named("As 2h 3c 4d 5s 6h 7c 8d")


def _tags(canvas: Surface, syllabus: Syllabus, look: CardArt) -> None:
    system, ranks = syllabus.system, _named(_RANKS)
    tags = sorted(set(system.tags), reverse=True)
    props.headline(canvas, f"The {system} tags", art.CENTRE, _HEADING_Y)
    _groups(canvas, syllabus, look, [([c for c in ranks if system.tag(c) == t], t) for t in tags])


def _pairs(canvas: Surface, syllabus: Syllabus, look: CardArt) -> None:
    row, tag = _named(_PAIRS), syllabus.system.tag
    pairs = [list(row[start : start + 2]) for start in range(0, len(row), 2)]
    props.headline(canvas, "One look, one number", art.CENTRE, _HEADING_Y)
    middles = _groups(canvas, syllabus, look, [(pair, sum(map(tag, pair))) for pair in pairs])
    for x, pair in zip(middles, pairs, strict=True):
        words = " and ".join(count_text(tag(card)) for card in pair)
        paint.text(canvas, words, x, _CARDS_Y + 100, FELTS[syllabus.table_name].print, "centre")


def _groups(
    canvas: Surface, syllabus: Syllabus, look: CardArt, groups: list[tuple[list[Card], float]]
) -> list[int]:
    """Fans of cards, each with its worth beneath. It gives the middle of each."""
    widths = [cards.WIDTH + _PITCH * (len(group) - 1) for group, _ in groups]
    gap = min(34, (496 - sum(widths)) // (len(groups) - 1))
    x, middles = art.CENTRE - (sum(widths) + gap * (len(groups) - 1)) // 2, []
    for (group, worth), width in zip(groups, widths, strict=True):
        fan = [Placed(card, x + _PITCH * place, _CARDS_Y) for place, card in enumerate(group)]
        look.draw(canvas, fan, FELTS[syllabus.table_name].shadow)
        middles.append(x + width // 2)
        props.tag_plate(canvas, worth, middles[-1], _CARDS_Y + cards.HEIGHT + 9)
        x += width + gap
    return middles


def _trays(canvas: Surface, syllabus: Syllabus, look: CardArt) -> None:
    decks, felt = syllabus.shoe_rules.decks, FELTS[syllabus.table_name]
    step = 1 if decks > 4 else 0.5
    depths = [step * number for number in range(1, round(decks / step))]
    props.headline(canvas, f"A shoe of {decks} decks", art.CENTRE, _HEADING_Y)
    for place, gone in enumerate(depths):
        x = art.CENTRE + min(84, 460 // len(depths)) * (2 * place + 1 - len(depths)) // 2
        props.tray(canvas, round(gone * len(DECK)), decks, x, _CARDS_Y, look, felt)
        paint.text(canvas, f"{gone:g} gone", x, _CARDS_Y + 74, felt.print, "centre")
        paint.tag(canvas, f"{decks - gone:g} left", x, _CARDS_Y + 87)
    words = "A long mark on the tray is a deck, and a short one is a half."
    paint.text(canvas, words, art.CENTRE, _CARDS_Y + 118, felt.print, "centre")


def draw_division(
    canvas: Surface,
    syllabus: Syllabus,
    look: CardArt,
    y: int,
    running: float,
    discards: int,
    answer: str,
) -> None:
    """The running count over what the tray leaves, as a sum across the felt."""
    props.plaque(canvas, "Running count", count_text(running), art.CENTRE - 120, y)
    props.headline(canvas, "/", art.CENTRE - 50, y - 6, PAPER)
    decks, felt = syllabus.shoe_rules.decks, FELTS[syllabus.table_name]
    props.tray(canvas, discards, decks, art.CENTRE, y - 34, look, felt)
    for bar in (y - 4, y + 1):
        canvas.fill(INK, (art.CENTRE + 45, bar, 10, 3))
        canvas.fill(PAPER, (art.CENTRE + 45, bar, 10, 2))
    props.plaque(canvas, "True count", answer, art.CENTRE + 114, y)


def _dividing(canvas: Surface, syllabus: Syllabus, look: CardArt) -> None:
    decks, felt = syllabus.shoe_rules.decks, FELTS[syllabus.table_name]
    for y, running, left in ((130, 7, min(3, decks - 1)), (226, -4, min(2.5, decks - 0.5))):
        cards_left = round(left * len(DECK))
        true = count_text(syllabus.system.count(running, cards_left))
        draw_division(canvas, syllabus, look, y, running, decks * len(DECK) - cards_left, true)
        paint.text(
            canvas, f"{left:g} of {decks} decks left", art.CENTRE, y + 37, felt.print, "centre"
        )


def _climbing(canvas: Surface, syllabus: Syllabus, look: CardArt) -> None:
    system, decks, felt = syllabus.system, syllabus.shoe_rules.decks, FELTS[syllabus.table_name]
    props.headline(canvas, f"Each deck adds {system.imbalance:g}", art.CENTRE, _HEADING_Y)
    for place, name in enumerate(("At the shuffle", "Halfway, on average", "At the last card")):
        x, gone = art.CENTRE + 140 * (place - 1), decks * place / 2
        props.tray(canvas, round(gone * len(DECK)), decks, x, _CARDS_Y - 6, look, felt)
        count = system.start(decks) + gone * system.imbalance
        props.plaque(canvas, name, count_text(count), x, _CARDS_Y + 92)


def _indices(canvas: Surface, syllabus: Syllabus) -> None:
    plan, chart = syllabus.plan, syllabus.chart
    assert plan is not None
    assert chart is not None
    fittings.card(canvas, _CRIB)
    inside = _CRIB.inflate(-30, -24)
    heading = f"Index plays, by the {plan.system.count_name}"
    if syllabus.rules.surrender:
        heading += ". Decide on surrender first"
    fittings.section(canvas, heading, *inside.topleft, inside.width, on_card=True)
    canvas.fill(SHADE, (inside.centerx, inside.y + 14, 1, inside.height - 14))
    for place, index in enumerate(plan.taught):
        x = inside.x + place // _CRIB_ROWS * (inside.width // 2 + 10)
        y = inside.y + 17 + place % _CRIB_ROWS * 12
        paint.text(canvas, index_name(index), x, y, INK)
        paint.text(canvas, str(departure(index, chart)), x + 86, y, RED_DARK)
