"""Points that the visitor types or pastes class by class, as homework gives them.

- points: the points by class, and their limits
- notation: from the many ways of writing sets of points to rows of numbers
- reading: from those rows to each class's points, and back to text
- dialog: where they are typed
"""
