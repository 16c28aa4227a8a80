"""Experiments with random samples. A seed always gives the same result.

populations     sources of samples, which also know a classifier's true error
learning_curve  that error against the size of the training sample
monte_carlo     the error counted on a growing sample, beside the exact error
"""
