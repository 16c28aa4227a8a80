# ruff: noqa
from gda.decision.posteriors import BayesRuleAtPoint, bayes_rule_at  # ALIAS
from gda.geometry.ellipses import ellipse_mass as ellipse_mass, narrower_class  # ALIAS
from gda.geometry.linear_boundary import (
    LinearBoundary as LinearBoundary,
    line_between as line_between,
)  # ALIAS
from gda.geometry.regions import count_branches as count_branches, dominant_class, winning_classes  # ALIAS
from gda.transforms import pair_of as pair_of, pooled_covariance as pooled_covariance  # ALIAS

BayesRule, bayes_rule = BayesRuleAtPoint, bayes_rule_at  # ALIAS
narrower, stronger, winners = narrower_class, dominant_class, winning_classes  # ALIAS
