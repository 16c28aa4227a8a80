"""Choices of a decision rule: risk, ROC, the reject option, minimax and error bounds."""
