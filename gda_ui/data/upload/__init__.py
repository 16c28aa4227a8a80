"""The dialog that opens a visitor's own table.

- reading: a file with the visitor's corrections, and the result of reading it
- dialog: the dialog's layout, and what it keeps between runs
- review, controls: show how the file was read, and correct that
- stored_corrections: the last corrections, in the browser's storage
- absent_sessions: a limit on the memory held for visitors who have gone
"""
