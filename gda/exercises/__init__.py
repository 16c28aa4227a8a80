"""Problems to work by hand: generating them, solving them exactly, and grading typed answers."""
