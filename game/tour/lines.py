"""What is said in each room of the tour."""

from typing import NamedTuple


class Lines(NamedTuple):
    lesson: str
    """The dealer's, on the rules that the room brings in."""
    farewell: str
    """The dealer's, when the tour has been won."""
    challenge: str
    """The champion's, as a duel starts. It fits a speech bubble."""
    beaten: str
    unbeaten: str
    """The champion's after a duel, lost and won."""


LINES = {
    "classic": Lines(
        "Hit or stand, that's all. Bust and you lose, even if I bust too: that's my edge.",
        "You came to me not knowing when to stand. Now look at you! Even the cat turned out.",
        "I always win it back.",
        "Huh. Turns out you can't fix everything by doubling it.",
        "Told you. It always comes back, until the day it doesn't.",
    ),
    "tourist": Lines(
        "Now you can double and split! Blackjack pays a bonus too, but only 6 to 5. Mind that.",
        "You won at 6 to 5, which is more than my boss thought possible. This drink is on him!",
        "Let's hear you swing.",
        "Now that was a solo. I'll sit the next one out.",
        "You were a bar ahead all night, and I came in on the last note.",
    ),
    "european": Lines(
        "Here blackjack pays 3 to 2. My second card comes last, so beware a ten or an ace.",
        "You waited for my last card with perfect manners. The salon will keep your chair.",
        "Go easy on me, dear.",
        "Well played, dear. Take a mint for the road.",
        "Sixty years of bridge, dear. It's all in the last trick.",
    ),
    "riverboat": Lines(
        "I peek for blackjack first, so your doubles are safe. But I hit soft 17, which helps me.",
        "The captain blew the whistle for you. He only does that for weddings and sandbars.",
        "Whatever you bet, I bet.",
        "A clean piece of work. I'm going home to sleep.",
        "Watch, wait, and then act once. It works on the ward too.",
    ),
    "downtown": Lines(
        "Just two decks here. Fewer decks mean more blackjacks, and better cards for your doubles.",
        "Forty years I've dealt, and I never put a name in neon. Yours goes up on Monday.",
        "The court is in session.",
        "I find for the challenger, with costs.",
        "The evidence was all on the table. You may appeal.",
    ),
    "strip": Lines(
        "I stand on every 17, and you may surrender half your bet. No kinder game is dealt.",
        "The house always wins. But you never had to beat the house, only everybody else.",
        "I have heard about you.",
        "I counted every card. I did not count on you.",
        "Come back. I would like to see what you have learned.",
    ),
}
