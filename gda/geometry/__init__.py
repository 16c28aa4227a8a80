"""The shape of the decision boundary in the plane: conics, exact tracing and slices."""
