"""The Predict tab: what the fitted model decides for points whose class it is not told.

- predictor: the tab's state, which the board holds
- probe, probe_picture: one point, dragged or typed; its mark, and Bayes' rule worked out there
- rows, new_rows: the sets of rows to predict, in the fitted features; reading a file of new ones
- rows_picture: the rows without a class on the stage
- predictions: their decisions and posteriors as a table
- controls, downloads: the tab, and its buttons for the files
- dialog, review: the dialog for rows without a class, and its tables
"""
