"""Populations to sample from, learning curves and Monte Carlo errors."""
