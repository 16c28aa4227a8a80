from gda.regression.log_odds import LinearWeights as Weights  # ALIAS
from gda.regression.log_odds import SigmoidCurves as Sigmoids  # ALIAS
from gda.regression.log_odds import angle_between as turn_between  # ALIAS
from gda.regression.log_odds import sigmoid_curves as sigmoids  # ALIAS

__all__ = ["Sigmoids", "Weights", "sigmoids", "turn_between"]
