from gda.errors import InputError
from gda.estimation.cross_validation import cross_validate


def held_out_error(learn, points, classes):  # ALIAS
    try:
        validation = cross_validate(points, classes, learner=learn)
    except InputError:
        return None
    return None if validation.unscored else validation.error
