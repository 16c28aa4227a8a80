"""Stage 2: grids of cells to columns, with one observation a row.

`parsing` runs the steps: `header` finds the names, `blocks` keeps the rows of data, `rearranging` undoes
the other layouts, `columns` reads the numbers, and `summaries` finds totals.
"""
