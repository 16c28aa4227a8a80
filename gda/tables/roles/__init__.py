"""Stage 3: choose the class and the features among the columns.

`assembly` makes the table, from the `guesses`, the `classes` of a column or a `label_file`, and the
complete `rows`.
"""
