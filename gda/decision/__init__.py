"""Bayes decision theory: what a rule risks, and other ways to choose one.

- posteriors: Bayes' rule at one point, step by step.
- risk: the Bayes risk, and how it changes with the prior.
- minimax: the least favourable prior.
- roc_curve: the ROC curve and its area.
- rejection: the reject option.
- bounds: the Chernoff and Bhattacharyya bounds, and d′.
- baselines: simple classifiers to compare with the Bayes rule.
"""
