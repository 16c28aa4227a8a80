"""Problems to work by hand: generating them, solving them exactly, and grading typed answers.

- `exact_numbers`: fractions with a logarithm added.
- `derivation`: the discriminants and the boundary of two classes, in exact numbers.
- `problems`: the problem that belongs to a case and a seed.
- `tokeniser`, `parser`, `algebra`: from typed text to tokens, to expression trees, to polynomials.
- `answers`: a typed answer as conics, read with those three.
- `answer_curve`: the curve that an answer describes.
- `rounding`: comparing equations whose decimals may have been rounded.
- `grading`: whether an answer is right, and if not, which mistake it shows.
"""
