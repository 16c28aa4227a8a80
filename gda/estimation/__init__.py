"""Gaussian models fitted to data, their cross-validation, and Fisher's projection."""
