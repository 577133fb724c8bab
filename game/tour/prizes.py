"""What stars win: card backs and felts. Trophies are for duels, and follow from the stars."""

from typing import Literal, NamedTuple

from game.tour.progress import Progress


class Prize(NamedTuple):
    stars: int
    """How many win it, over both laps."""
    title: str
    setting: Literal["card_back", "felt"]
    value: int | str
    """The setting's value that puts it on the table."""

    @property
    def kind(self) -> str:
        return self.setting.replace("_", " ")


PRIZES = (
    Prize(1, "Alley cat", "card_back", 8),
    Prize(3, "Clover", "felt", "clover"),
    Prize(5, "Lagoon", "card_back", 9),
    Prize(7, "Gilded", "card_back", 10),
    Prize(9, "Saddle", "felt", "saddle"),
    Prize(11, "Paddle wheel", "card_back", 11),
    Prize(14, "Starlight", "felt", "starlight"),
    Prize(18, "Neon", "card_back", 12),
    Prize(24, "Skyline", "card_back", 13),
    Prize(30, "Black tie", "felt", "black_tie"),
)


def prizes_won(progress: Progress) -> list[Prize]:
    return [prize for prize in PRIZES if prize.stars <= progress.stars()]
