"""The chances of a round's results, for each purse, measured on the simulator."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from analysis.simulator.choices import explore_charts
from analysis.simulator.job import Job
from analysis.simulator.kernel.tables import NETS
from analysis.simulator.totals import Totals
from analysis.trips import kernel
from game.core import Action, Rules, View
from game.core.dealing import EXTRA_STAKES
from game.odds import Chart


def jobs_by_purse(rules: Rules, chart: Chart, *, limited: bool) -> list[Job]:
    """A job for each purse from 0 up. The last can afford all that the chart may ask for."""
    if not limited:
        return [Job.flat(rules, explore_charts(rules, (chart,)))]

    def penniless(view: View) -> Action:
        return chart(view._replace(legal=view.legal.difference(EXTRA_STAKES)))

    automaton = explore_charts(rules, (chart, penniless))
    job = Job.flat(rules, automaton)
    return [*(replace(job, table=walk) for walk in automaton.purses()), job]


def draws(by_purse: Sequence[Totals]) -> kernel.Draws:
    counts = np.array([totals.counts.sum(axis=0) for totals in by_purse])
    shares = counts.cumsum(axis=1) / counts.sum(axis=1, keepdims=True)
    bounds = np.round(shares * 2**kernel.TICKET_BITS).astype(np.int64)
    tickets = np.arange(2**kernel.GUIDE_BITS) << kernel.TICKET_BITS - kernel.GUIDE_BITS
    guide = np.array([np.searchsorted(row, tickets, side="right") for row in bounds], np.uint8)
    means = np.array([totals.mean for totals in by_purse])
    return kernel.Draws(np.array(NETS, np.int64), bounds, guide, means)
