"""The Versus logistic page: generative against discriminative."""
