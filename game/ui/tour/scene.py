"""What a match adds to the picture of the table: faces, chips, angles and the marks on cards."""

from pygame import Rect, Surface

from game.core import TEN, VALUES, dollars
from game.core.cards import value_name
from game.core.view import ANY_VALUE
from game.tour import YOU, Kind, Terms
from game.tour.adviser import runs_of
from game.tour.angles import LOW, Angle, Sight, marks_of
from game.ui import art, paint
from game.ui.table import layout
from game.ui.table.board import Chairs
from game.ui.tour import pictures
from sprites import catalog, stage
from sprites.palette import GOLD, GOLD_DARK, INK, LIME, NIGHT, PAPER, RED_DARK, ROSE, SHADE

PLAYERS_CHAIR = 2
CHAMPION = Rect(520, 70, 120, 136)
"""A duel's champion is framed here, over the two chairs on the right."""
_CHAMPIONS_PLATE = Rect(556, CHAMPION.bottom - 2, 83, 76)
_LEAD = Rect(1, 94, 78, 78)
"""The panel that shows the lead. In a duel it covers the spare chair."""
_SPEECH = Rect(446, 20, 188, 40)
_CALL = Rect(168, 149, 304, 30)
_OWN_ANGLES = (118, 218)
_ANGLE = Rect(0, 0, catalog.ANGLES.width, catalog.ANGLES.height)

History = list[dict[str, int]]


def chairs_of(terms: Terms) -> Chairs:
    """Who sits in each chair. The deal starts at the player's left, and ends with them."""
    names = [rival.name for rival in terms.rivals]
    return (None, *names, None, None) if terms.kind is Kind.DUEL else (*names[1:], None, names[0])


def angle_places(terms: Terms) -> list[tuple[Rect, str, Angle]]:
    """Where each angle lies, with its owner."""
    places = [
        (_ANGLE.move(_OWN_ANGLES).move(28 * (n % 2), 28 * (n // 2)), YOU, angle)
        for n, angle in enumerate(terms.player.angles)
    ]
    if terms.kind is Kind.DUEL:
        name, angles = terms.rivals[0].name, terms.rivals[0].angles
        left = _CHAMPIONS_PLATE.centerx - 13 * len(angles) + 1
        top = _CHAMPIONS_PLATE.y + 43
        places += [(_ANGLE.move(left + 26 * n, top), name, each) for n, each in enumerate(angles)]
    return places


def draw_player(canvas: Surface, avatar: str, name: str, face: str) -> None:
    area = layout.chair_area(PLAYERS_CHAIR)
    pictures.avatar(canvas, avatar, area.centerx, area.bottom, face)
    paint.tag(canvas, name, area.centerx, area.y + stage.NAME_PLATE[1] - 1, INK, GOLD)


def draw_champion(canvas: Surface, name: str, face: str, chips: int, *, in_turn: bool) -> None:
    plate = _CHAMPIONS_PLATE
    paint.panel(canvas, plate, NIGHT, GOLD_DARK)
    paint.heading(canvas, name, plate.centerx, plate.y + 10, GOLD if in_turn else SHADE)
    paint.heading(canvas, dollars(chips), plate.centerx, plate.y + 26, PAPER)
    pictures.framed_champion(canvas, CHAMPION, name, face)


def draw_speech(canvas: Surface, words: str) -> None:
    """Draw the champion's speech, on the wall above them."""
    pictures.speech(canvas, words, _SPEECH, (CHAMPION.centerx, CHAMPION.top))


def draw_call(canvas: Surface, words: str) -> None:
    """Announce the winner in lights, over the result of the last hand."""
    paint.panel(canvas, _CALL, RED_DARK, GOLD)
    paint.panel(canvas, _CALL.inflate(-12, -10), INK, GOLD_DARK)
    for x in range(_CALL.left + 7, _CALL.right - 6, 8):
        for y in (_CALL.top + 2, _CALL.bottom - 3):
            canvas.fill(PAPER if x // 8 % 2 else GOLD, (x, y, 2, 1))
    paint.heading(canvas, words, art.CENTRE, _CALL.y + 9)


def draw_chips(canvas: Surface, terms: Terms, history: History) -> None:
    """Draw everybody's chips under their names, and the player's lead."""
    chips, chairs = history[-1], [*chairs_of(terms)]
    chairs[PLAYERS_CHAIR] = YOU
    for chair, name in enumerate(chairs):
        if name and (name == YOU or terms.kind is Kind.HEAT):
            area, leads = layout.chair_area(chair), chips[name] == max(chips.values())
            x = min(max(area.centerx, 29), art.WIDTH - 29)
            colours = (GOLD, INK) if leads else (NIGHT, PAPER)
            paint.tag(canvas, dollars(chips[name]), x, area.y + 55, *colours)
    lead = pictures.leads(history)[-1]
    way, colour = ("ahead", LIME) if lead > 0 else ("behind", ROSE) if lead else ("level", PAPER)
    area = _LEAD if terms.kind is Kind.DUEL else _LEAD.move_to(top=178, height=30, width=72)
    paint.panel(canvas, area)
    paint.heading(canvas, dollars(abs(lead) // 100 * 100), area.centerx, area.y + 4, colour)
    paint.text(canvas, way, area.centerx, area.y + 19, colour, "centre")
    if terms.kind is Kind.DUEL:
        pictures.lead_bars(canvas, Rect(area.x + 4, area.y + 32, 70, 41), history, terms.hands)


def draw_angles(canvas: Surface, terms: Terms, hand: int) -> None:
    for area, _, angle in angle_places(terms):
        pictures.angle(canvas, angle, area.topleft, resting=not angle.works_on(hand))


def draw_known(
    canvas: Surface, back: Rect, values: frozenset[int], sights: tuple[Sight, ...], up: int
) -> None:
    """What is known of a face-down card, on its back: a lifted corner, or marks."""
    if "value" in sights:
        canvas.blit(art.sheet(catalog.ANGLES).sprite(catalog.LIFTED_CORNER), back)
        rank = label(values)
        paint.text(
            canvas,
            rank,
            back.x + 2 + 4 * (len(rank) == 1),
            back.y + 3,
            RED_DARK,
            font=catalog.HEADING,
        )
        return
    for row, sight in enumerate(sights):
        told = {"ten": TEN, "low": LOW[0], "stiff": _a_stiff_card(up)}[sight]
        same = any(told in group and values <= group for group in marks_of((sight,), up))
        name = sight if same and told else "high" if sight == "low" else f"not_{sight}"
        mark = art.sheet(catalog.CARD_MARKS).sprite(catalog.CARD_MARK_NAMES.index(name) + 1)
        canvas.blit(mark, back.move(3, 3 + 12 * row))


def _a_stiff_card(up: int) -> int:
    """A hole card that leaves the dealer stiff. Under an ace there is none."""
    return 0 if up == VALUES[0] else min(TEN, 14 - up)


def label(values: frozenset[int]) -> str:
    """What a card may be, as shortly as it can be put.

    >>> [label(frozenset(values)) for values in ([10], range(1, 10), [1, 7, 8, 9])]
    ['10', 'not 10', '7-9, A']
    """
    if len(runs_of(ANY_VALUE - values)) == 1 < len(runs_of(values)) and len(values) > 4:
        return f"not {label(ANY_VALUE - values)}"
    runs = ("-".join(map(value_name, dict.fromkeys(run))) for run in runs_of(values))
    return ", ".join(runs).replace("T", "10")
