# ruff: noqa
from gda.geometry.transformed_boundaries import log_feature_boundary, one_feature_boundary  # ALIAS
from gda.transforms import projected_model, with_absent_classes, with_dummy_feature  # ALIAS

completed, projected, extruded = with_absent_classes, projected_model, with_dummy_feature  # ALIAS
extruded_boundary, exponentiated_boundary = one_feature_boundary, log_feature_boundary  # ALIAS
