"""The screen at each place. Each is imported when first visited, so that the title is up sooner."""

from game.ui.places import Place
from game.ui.screen import Host, Screen


def screen_at(place: Place, host: Host) -> Screen:
    match place:
        case Place.TABLE:
            from game.ui.school.counting.mode import CountersTable

            return CountersTable(host)
        case Place.DAILY:
            from game.ui.daily.home import DailyScreen

            return DailyScreen(host)
        case Place.TABLES:
            from game.ui.lobby.tables import TablesScreen

            return TablesScreen(host)
        case Place.TOUR:
            from game.ui.tour.map import MapScreen

            return MapScreen(host)
        case Place.CUSTOM:
            from game.ui.lobby.custom import CustomScreen

            return CustomScreen(host)
        case Place.REGULARS:
            from game.ui.lobby.regulars import RegularsScreen

            return RegularsScreen(host)
        case Place.SETTINGS:
            from game.ui.lobby.settings import SettingsScreen

            return SettingsScreen(host)
        case Place.QUIT:
            from game.ui.lobby.goodbye import ask_to_quit

            return ask_to_quit(host)
        case Place.SCHOOL:
            from game.ui.school.home import SchoolScreen

            return SchoolScreen(host)
        case Place.RULES:
            from game.ui.school.how_to_play import RulesScreen

            return RulesScreen(host)
        case Place.FIRST_RULES:
            from game.ui.school.how_to_play import FirstRulesScreen

            return FirstRulesScreen(host)
        case Place.CHART:
            from game.ui.school.chart import ChartScreen

            return ChartScreen(host)
        case Place.FIRST_HANDS:
            from game.ui.school.first_hands import FirstHandsScreen

            return FirstHandsScreen(host)
        case Place.COUNTING:
            from game.ui.school.counting.ladder import Ladder

            return Ladder(host)
        case Place.STATISTICS:
            from game.ui.records.statistics import StatisticsScreen

            return StatisticsScreen(host)
