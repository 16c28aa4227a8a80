from gda.decision.baselines import line_classifier, minimum_distance_classifier  # ALIAS

line_rule, minimum_distance = line_classifier, minimum_distance_classifier  # ALIAS
