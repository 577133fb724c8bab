"""The screens for the statistics and the recent hands."""
