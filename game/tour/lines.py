"""What is said on the tour."""

from enum import Enum, auto
from typing import NamedTuple

OPENING = (
    ("otto", "The Back Room shuts this Friday. Ines, up at The Skyline, has bought the deed."),
    ("ines", "I will stake it on the tour. Six rooms, three lives. Nobody does that on luck."),
    ("otto", "Not on luck, no. You need to know more than the house. You need an angle."),
)
_VICTORY = (
    ("ines", "I said that nobody does it on luck, and I was right. The deed is yours, {name}."),
    ("otto", "Friday came, and we are open. Your chair is waiting, {name}. Mind the cat."),
)
ENDING = {
    1: (*_VICTORY, ("rosa", "We want a second lap! We each have a new angle, and more chips.")),
    2: (*_VICTORY, ("otto", "Both laps! There is nobody left to beat, but the door stays open.")),
}
"""Who says what after a won run, by lap."""
TRY_AGAIN = "Otto: It isn't Friday yet. Other angles will turn up, and your stars are still yours."


class RoomLines(NamedTuple):
    lesson: str
    """What the dealer says of the room's new rules."""
    challenge: str
    rematch: str
    """What the champion says before a duel: the first in a run, and after beating the player."""
    beaten: str
    unbeaten: str
    """What the champion says after losing a duel, and after winning one."""


LINES = {
    "classic": RoomLines(
        "Hit or stand, that's all. Bust and you lose, even if I bust too: that's my edge.",
        "I always win it back.",
        "Back already? The engine's still warm.",
        "Huh. Turns out you can't fix everything by doubling it.",
        "Told you. It always comes back, until the day it doesn't.",
    ),
    "tourist": RoomLines(
        "Now you can double and split! Blackjack pays a bonus too, but only 6 to 5. Mind that.",
        "Let's hear you swing.",
        "From the top, then. Same tune.",
        "Now that was a solo. I'll sit the next one out.",
        "Good set. Come back when you have the beat.",
    ),
    "european": RoomLines(
        "Blackjack pays 3 to 2. I have no hole card to see: my second card comes after you play.",
        "Go easy on me, dear.",
        "Again, dear? I'll put the kettle on.",
        "Well played, dear. Take a mint for the road.",
        "Sixty years of bridge, dear. It's all in the last trick.",
    ),
    "riverboat": RoomLines(
        "I peek for blackjack, so it can't take your doubles. But I hit soft 17, which helps me.",
        "Whatever you bet, I bet.",
        "A second opinion? It will be the same.",
        "A clean piece of work. I'm going home to sleep.",
        "Watch, wait, and then act once. It works on the ward too.",
    ),
    "downtown": RoomLines(
        "Just two decks here. Fewer decks mean more blackjacks, and better cards for your doubles.",
        "The court is in session.",
        "An appeal. Have you any new evidence?",
        "I find for the challenger, with costs.",
        "The evidence was all on the table. You may appeal.",
    ),
    "strip": RoomLines(
        "I stand on every 17, and you may surrender half your bet. No room has kinder rules.",
        "So Otto sent you. The deed is in my bag.",
        "Again. Friday is getting close.",
        "I counted every card. I did not count on you.",
        "Come back. I would like to see what you have learned.",
    ),
}


class Occasion(Enum):
    """What a rival may speak of, the most pressing first."""

    ALL_IN = auto()
    YOUR_ALL_IN = auto()
    PUZZLED = auto()
    """The player left the chart, and won."""
    LEADS = auto()
    """The speaker has taken the lead."""
    PASSED = auto()
    """The player has taken the lead from the speaker."""


def _talk(*lines: str) -> dict[Occasion, list[str]]:
    """A rival's lines, given in the order of the occasions. A bar separates alternatives."""
    return {occasion: each.split("|") for occasion, each in zip(Occasion, lines, strict=True)}


TALK = {
    "rosa": _talk(
        "Whole toolbox. Let's go.",
        "That's your last bolt, you know.",
        "Who taught you that? Otto?|That shouldn't run, and it runs.",
        "And she's running again.|Told you it comes back.",
        "Just a flat tyre.|I can fix this.",
    ),
    "kofi": _talk(
        "Last chorus. All of it.",
        "Big finish, huh?",
        "That note isn't in the song.|You hear something I don't.",
        "I'll take the melody now.|Try and keep up.",
        "All right, your solo.|You stole my riff.",
    ),
    "mabel": _talk(
        "There goes the housekeeping.",
        "All of it, dear? Oh my.",
        "What an odd thing to do, dear.|You're not peeking, are you?",
        "Oh, am I winning?|Slow and steady, dear.",
        "Mind my toes, dear.|My tea has gone cold.",
    ),
    "priya": _talk(
        "Nothing left to lose. Clear!",
        "That is a high-risk procedure.",
        "That is not in any textbook.|Odd symptoms. I'm watching you.",
        "Stable, and improving.|The treatment is working.",
        "A complication. No more.|I need another coffee.",
    ),
    "wen": _talk(
        "I rest my whole case on this.",
        "Your closing argument, I take it.",
        "There is no precedent for that.|You have undisclosed evidence.",
        "The balance tips to me.|So ordered.",
        "Objection.|The verdict is not in yet.",
    ),
    "ines": _talk(
        "Everything. I have done the sum.",
        "Otto's last chips. Careful.",
        "You knew that card.|So you see them too.",
        "As expected.|I am thinking of new carpets.",
        "Interesting.|The deed is still in my bag.",
    ),
    "gus": _talk(
        "There goes the bus fare.",
        "Don't blame me for this.",
        "The dealer would never do that.",
        "First! Somebody write it down.",
        "You took my cards.",
    ),
    "duke": _talk(
        "The lot, and keep the change.",
        "Now that's a bet!",
        "Bold! What do you know?",
        "The view is fine from up here.",
        "Enjoy it while it lasts.",
    ),
    "zelda": _talk(
        "The stars say all of it.",
        "Ooh, your aura just flared.",
        "You have the gift too!",
        "I dreamed this.",
        "Mercury must be at it again.",
    ),
    "theo": _talk(
        "The book doesn't cover this.",
        "Is that allowed? All of it?",
        "That's not what the chart says!",
        "It works! The chart works!",
        "But I did everything right.",
    ),
}
