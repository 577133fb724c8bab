"""Making a sound save of a damaged one and its backup. There is one way, whatever the damage.

`pages` reads the rows out of each file's bytes, with its `log` laid over them. `salvage` keeps the
latest sealed copy of each row, and `mend` and `recount` make the rows agree with each other.
"""
