"""How much nearer LDA comes to the Bayes error than logistic regression, on Gaussian classes.

Efron (1975) found the limit of this ratio for large samples. Run `python -m benchmarks.efron`.
"""

import argparse

import numpy as np
from scipy import integrate, special, stats

import gda
from gda.estimation.cross_validation import Learner
from gda.simulation.learning_curve import learning_curves
from gda.simulation.populations import GaussianPopulation

DISTANCE, SIZE, SAMPLES = 3.0, 2_000, 6_000


def limiting_ratio(distance: float) -> float:
    """The ratio for large samples of two features, with equal priors.

    The excess error is in proportion to the summed variances of the line's offset and of its tilt.
    Times N, LDA's are each 1 + Δ²/4. Logistic regression's are each 1 / E[4p(1 − p)].
    """
    information = integrate.quad(
        lambda x: (
            4 * special.expit(distance * x) * special.expit(-distance * x) * stats.norm.pdf(x, distance / 2)
        ),
        -np.inf,
        np.inf,
    )[0]
    return float((1 + distance**2 / 4) * information)


def simulate(size: int, samples: int, seed: int) -> tuple[float, float, float, float]:
    """The mean excess errors of LDA and of logistic regression, their ratio, and its standard error."""
    truth = gda.Model([[-DISTANCE / 2, 0], [DISTANCE / 2, 0]], [np.eye(2)] * 2)
    learners: dict[str, Learner] = {"LDA": gda.fit, "logistic": gda.fit_logistic}
    curves = learning_curves(GaussianPopulation(truth), learners, sizes=[size], repeats=samples, seed=seed)
    lda, logistic = (curves.errors[name][0] - gda.error_rate(truth) for name in learners)
    ratio = lda.mean() / logistic.mean()
    # The delta method, on errors that are paired by sample.
    standard_error = (lda - ratio * logistic).std(ddof=1) / np.sqrt(samples) / logistic.mean()
    return lda.mean(), logistic.mean(), ratio, standard_error


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=SAMPLES, help="how many samples to fit")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.samples < 2 or options.seed < 0:
        parser.error("use 2 or more samples, and a seed of 0 or more")
    lda, logistic, ratio, standard_error = simulate(SIZE, options.samples, options.seed)
    print(f"{options.samples:,} samples of {SIZE:,} rows, 2 features, Mahalanobis distance {DISTANCE:g}")
    print(f"Mean error above the Bayes error: LDA {lda:.3e}, logistic regression {logistic:.3e}")
    print(f"Ratio: {ratio:.3f} ± {standard_error:.3f} (one standard error)")
    print(f"Limit for large samples: {limiting_ratio(DISTANCE):.3f}")


if __name__ == "__main__":
    main()
