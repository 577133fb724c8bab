"""The table screen with games other than free play."""

from game.core import TABLES, Action, Guest, Shoe, Table
from game.ui.table.betting import Betting
from game.ui.table.free_play import FreePlay
from game.ui.table.screen import TableScreen
from sprites.palette import PRIZE_FELTS


class Rotation:
    """A new table for each hand, with the first card going to the next in line."""

    def __init__(self):
        self.table, self.line = Table(TABLES["strip"]), ["rosa", "", "gus"]

    def deal(self, bet):
        self.table = Table(TABLES["strip"], shoe=Shoe.stacked("2 3 4 7  T T T  T"))
        guests = [Guest(name, 25_00, 100_00) for name in self.line if name]
        happened = self.table.deal(bet, guests, self.line.index(""))
        self.line.append(self.line.pop(0))
        return happened + self._company()

    def play(self, action):
        return self.table.play(action) + self._company()

    def _company(self):
        return self.table.play_company(dict.fromkeys(self.line, lambda view: Action.STAND))


class Bare(TableScreen):
    landings = 0

    def __init__(self, host, game):
        super().__init__(host, "strip", game)
        self.betting = Betting(
            self,
            lambda bet: self.move(lambda: game.deal(bet)),
            lambda: 10_00,
            lambda spots: self.chairs(),
        )

    def paint_top_bar(self, canvas):
        pass

    def chairs(self):
        return ("wen", "rosa", "gus", None)

    def buttons_between_rounds(self):
        return self.betting.buttons()

    def look(self):
        return super().look()._replace(cloth="clover", totals=False)

    def on_landed(self):
        self.landings += 1


def test_the_deal_may_start_anywhere_while_the_chairs_stay(robot):
    robot.app.open(screen := Bare(robot.app, Rotation()))
    robot.settle()
    for first_cards in ({1: 2, None: 3, 2: 4}, {None: 2, 2: 3, 1: 4}, {2: 2, 1: 3, None: 4}):
        robot.press("space")
        dealt = {s.chair: s.hands[0].cards for s in screen.board.spots if s.hands[0].cards}
        assert {chair: cards[0].card.value for chair, cards in dealt.items()} == first_cards
        robot.press("s")
        assert screen.board.bankroll == screen.game.table.bankroll
    assert screen.landings == 6


def test_an_unbalanced_count_is_named_and_has_no_true_count(robot, reads):
    robot.seat.sit("classic")
    robot.seat.change_settings(show_count=True, count_system="ko")
    robot.app.open(FreePlay(robot.app))
    assert "KO count | 0 | Decks unseen" in reads()


def test_a_game_may_dress_the_table_and_withhold_every_aid(robot, reads):
    robot.seat.change_settings(show_count=True)
    robot.app.open(screen := Bare(robot.app, Rotation()))
    screen.playback.open_betting(screen.chairs(), ["rosa", "", "gus"], {"rosa": 75_00})
    robot.settle()
    assert "$75" in reads()
    robot.press("space")
    assert not {"Running count", "Dealer", "13"} & set(reads().split(" | "))
    assert robot.canvas.get_at((200, 186))[:3] == PRIZE_FELTS["clover"].base
