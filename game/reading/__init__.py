"""Reading the tables that people write: strategy charts and lists of indices.

`sheets` turns a file into lines of fields, `tables` finds the rows of its grids and lists, and
`hands` settles which hands each row is for. `words` knows the spellings.
"""
