from gda.decision.minimax import minimax_prior as minimax_prior  # ALIAS
from gda.decision.rejection import reject_band_classifiers  # ALIAS
from gda.decision.risk import risk_against_prior as risk_against_prior  # ALIAS

reject_edges = reject_band_classifiers  # ALIAS
