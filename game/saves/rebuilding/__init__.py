"""Writing a save anew. A sound save of this format never needs it.

`rebuild` chooses. An old save goes through `format_1`. A damaged one is read by `pages`, its best
rows are picked by `salvage` (with `scraps`, if it is old too), and `mend` and `recount` make them
agree.
"""
