from decimal import Decimal, localcontext

import numpy as np
import pytest

from gda.geometry.polynomials import real_roots


@pytest.mark.parametrize(
    ("roots", "factor"),
    [
        ([], [3]),
        ([], [1, 0, 1]),
        ([], [1, 0, 5, 0, 4]),
        (["2"], [0, 0, 7]),
        (["2"], [1, 1, 1]),
        (["-1", "3"], [-2]),
        (["-1", "1"], [1, 0, 4]),
        (["-1", "0", "1"], [1]),
        (["-2", "-1", "1", "2"], [1]),
        (["1", "2", "3", "1e60"], [1]),
        (["-1e40", "1e-40", "1", "1.00000000000000000001"], [5]),
    ],
)
def test_the_roots_of_a_product_are_found(roots, factor):
    with localcontext(prec=110):
        roots, product = [Decimal(root) for root in roots], np.array([Decimal(term) for term in factor])
        for root in roots:
            product = np.convolve(product, [Decimal(1), -root])
        for found, root in zip(sorted(real_roots(list(product))), roots, strict=True):
            assert abs(found - root) <= Decimal("1e-50") * (1 + abs(root))
