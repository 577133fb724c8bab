"""Looking back: the statistics and the recent hands."""
