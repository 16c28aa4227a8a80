"""Stage 1: bytes to grids of cells.

`files` tells the kinds of file apart. `splitting` reads delimited text, `matrices` reads MATLAB's matrices
and sets of points, and `workbooks` runs `workbook_child` in a process of its own.
"""
