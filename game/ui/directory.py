"""The screen for each `Place`. Each is imported on its first visit, for a quick start."""

from collections.abc import Callable

from game.ui.places import Place
from game.ui.screen import Host, Screen


def screen_at(place: Place, host: Host) -> Screen:
    Found: Callable[[Host], Screen]  # noqa: N806  (it is a class)
    match place:
        case Place.TABLE:
            from game.ui.table.free_play import FreePlay as Found
        case Place.DAILY:
            from game.ui.daily.home import DailyScreen as Found
        case Place.TABLES:
            from game.ui.lobby.tables import TablesScreen as Found
        case Place.TOUR:
            from game.ui.tour.map import MapScreen as Found
        case Place.CUSTOM:
            from game.ui.lobby.custom import CustomScreen as Found
        case Place.SETTINGS:
            from game.ui.lobby.settings import SettingsScreen as Found
        case Place.QUIT:
            from game.ui.lobby.goodbye import QuitDialog as Found
        case Place.SCHOOL:
            from game.ui.school.home import SchoolScreen as Found
        case Place.RULES:
            from game.ui.school.how_to_play import RulesScreen as Found
        case Place.CHART:
            from game.ui.school.chart import ChartScreen as Found
        case Place.FIRST_HANDS:
            from game.ui.school.first_hands import FirstHandsScreen as Found
        case Place.COUNTING:
            from game.ui.school.counting.ladder import LadderScreen as Found
        case Place.MY_SYSTEM:
            from game.ui.school.counting.my_system import MySystemScreen as Found
        case Place.STATISTICS:
            from game.ui.records.statistics import StatisticsScreen as Found
    return Found(host)
