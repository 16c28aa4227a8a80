"""Lessons: content files, the checks on what they claim, and the board that plays them."""
