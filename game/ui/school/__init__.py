"""Learning: the rules, the chart and the drills."""
