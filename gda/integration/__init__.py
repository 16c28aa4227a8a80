"""How much of each class falls in each decision region: confusion matrices and error rates."""
