"""A loss table in exact numbers (Duda, Hart and Stork, Pattern Classification, section 2.2)."""

from gda.exercises.exact_matrices import ExactMatrix, ExactVector


def miss_costs(losses: ExactMatrix) -> ExactVector | None:
    """For each true class, how much more a wrong decision loses than the right one.

    It is None if that depends on which wrong decision is made, which needs three or more classes.
    Otherwise the decision of least risk has the largest cost × prior × density. A cost may be negative.
    """
    excesses = [{loss - row[i] for j, loss in enumerate(row) if j != i} for i, row in enumerate(losses)]
    return tuple(min(excess) for excess in excesses) if all(len(e) == 1 for e in excesses) else None
