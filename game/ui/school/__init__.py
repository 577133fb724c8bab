"""The school's screens: the rules, the chart, the drills, the exam and the card."""
