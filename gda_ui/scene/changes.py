"""Changes to a scene. Each returns a new, valid scene or raises InputError."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from gda import InputError
from gda.transforms import pooled_covariance
from gda_ui.limits import MAX_CLASSES, MAX_SEED, VARIANCE_RANGE
from gda_ui.scene.framing import default_probe, default_view, free_spot
from gda_ui.scene.gaussian import Cov, Gaussian, cov_length, spherical_cov, upper_triangle
from gda_ui.scene.losses import losses_with_new_class, losses_without_class
from gda_ui.scene.scene import Scene, clean_name, default_name
from gda_ui.scene.view import view_contains
from gda_ui.text import round_significant


def with_class(scene: Scene, k: int, **fields: Any) -> Scene:  # noqa: ANN401
    """The scene with some fields of class k changed."""
    classes = tuple(c._replace(**fields) if n == k else c for n, c in enumerate(scene.classes))
    return _with_classes(scene, classes)


def with_name(scene: Scene, k: int, text: str) -> Scene:
    return with_class(scene, k, name=clean_name(text, k))


def with_cov(scene: Scene, k: int, cov: Cov) -> Scene:
    """Set class k's covariance, and the others' too if the case shares one."""
    if scene.case == 3:
        return with_class(scene, k, cov=cov)
    # Checked on the edited class first, so that a refusal names that one.
    with_class(replace(scene, case=3), k, cov=cov)
    return _with_classes(scene, tuple(c._replace(cov=cov) for c in scene.classes))


def with_deviation(scene: Scene, k: int, deviation: float) -> Scene:
    """Set class k's covariance to σ²I, from σ."""
    least, most = map(math.sqrt, VARIANCE_RANGE)
    if not least <= deviation <= most:
        raise InputError("σ of {name} must be from 10⁻⁶ to 10⁹.", name=scene.names[k])
    return with_cov(scene, k, spherical_cov(round_significant(deviation**2, 15), scene.dimension))


def normalised(weights: Sequence[float]) -> list[float]:
    """Priors in proportion to the weights."""
    total = sum(weights)
    if min(weights) < 0 or not 0 < total < math.inf:
        raise InputError("Priors cannot be negative, and one must be above 0.")
    return list(weights) if abs(total - 1) < 1e-11 else [weight / total for weight in weights]


def with_priors(scene: Scene, weights: Sequence[float]) -> Scene:
    priors = zip(scene.classes, normalised(weights), strict=True)
    return replace(scene, classes=tuple(c._replace(prior=prior) for c, prior in priors))


def with_prior(scene: Scene, k: int, prior: float) -> Scene:
    """Set one prior. Later classes make room if they can, so that priors typed in order are kept."""
    if not 0 <= prior <= 1:
        raise InputError("A prior must be from 0 to 1, such as 0.3, 30% or 1/3.")
    priors = list(scene.priors)
    priors[k] = prior
    adjusted = list(range(k + 1, len(priors)))
    if not adjusted or sum(priors[: k + 1]) > 1 + 1e-12:
        adjusted = [n for n in range(len(priors)) if n != k]
    remainder = 1 - sum(p for n, p in enumerate(priors) if n not in adjusted)
    before = sum(priors[n] for n in adjusted)
    for n in adjusted:
        share = remainder * (priors[n] / before if before else 1 / len(adjusted))
        # Remove only the rounding error, so that 0.3 stays short and 2/3 stays exact.
        rounded = round(share, 6)
        priors[n] = max(rounded if abs(rounded - share) < 1e-14 else share, 0.0)
    return with_priors(scene, priors)


def parameter_count(dimension: int) -> int:
    """How many numbers a class has in its mean, covariance and prior."""
    return dimension + cov_length(dimension) + 1


def with_parameters(scene: Scene, numbers: Sequence[float]) -> Scene:
    """Set every class at once, from each one's mean, covariance and prior in a row."""
    d, size = scene.dimension, parameter_count(scene.dimension)
    priors = normalised(numbers[size - 1 :: size])
    classes = []
    for k, c in enumerate(scene.classes):
        own = tuple(numbers[size * k : size * (k + 1)])
        classes.append(c._replace(mean=own[:d], cov=own[d:-1], prior=priors[k]))
    return _with_classes(scene, tuple(classes))


def with_case(scene: Scene, case: int) -> Scene:
    """Switch the constraint. The present matrices are set aside for a switch back, until one is edited."""
    if case == scene.case:
        return scene
    aside = dict(scene.set_aside) | {scene.case: scene.covs}
    covs = aside.pop(case, scene.covs if case > scene.case else ())
    if not covs:
        matrix = pooled_covariance(scene.model, spherical=case == 1).tolist()
        pooled = tuple(round_significant(entry, 15) for entry in upper_triangle(matrix))
        covs = (pooled,) * len(scene.classes)
    classes = tuple(c._replace(cov=cov) for c, cov in zip(scene.classes, covs, strict=True))
    return replace(scene, classes=classes, case=case, set_aside=tuple(sorted(aside.items())))


def with_new_class(scene: Scene) -> Scene:
    """Add a class in the emptiest part of the view, with an equal share of the prior."""
    count = len(scene.classes)
    if count == MAX_CLASSES:
        raise InputError("A scene holds up to {limit} classes. Remove one first.", limit=MAX_CLASSES)
    variance = round_significant(min(max(c.variances) for c in scene.classes), 2)
    spherical = spherical_cov(variance, scene.dimension)
    added = Gaussian(
        free_spot(scene.view, [scene.probe, *(c.mean for c in scene.classes)]),
        spherical if scene.case == 3 else scene.covs[0],
        1 / (count + 1),
    )
    classes = (*(c._replace(prior=c.prior * count / (count + 1)) for c in scene.classes), added)
    aside = tuple((case, (*covs, spherical if case == 3 else covs[0])) for case, covs in _freer_cases(scene))
    losses = losses_with_new_class(scene.losses)
    return replace(scene, classes=_with_distinct_names(classes), set_aside=aside, losses=losses)


def without_class(scene: Scene, k: int) -> Scene:
    """Remove class k, and give its prior to the others in proportion."""
    rest = scene.classes[:k] + scene.classes[k + 1 :]
    if len(rest) < 2:
        raise InputError("A scene needs at least 2 classes. Add another first.")
    weights = [c.prior for c in rest]
    priors = normalised(weights if any(weights) else [1.0] * len(rest))
    i, j = (0, 1) if k in scene.pair else (n - 1 if n > k else n for n in scene.pair)
    classes = [c._replace(prior=prior) for c, prior in zip(rest, priors, strict=True)]
    aside = tuple((case, covs[:k] + covs[k + 1 :]) for case, covs in _freer_cases(scene))
    losses = losses_without_class(scene.losses, k)
    return replace(scene, classes=_with_distinct_names(classes), set_aside=aside, pair=(i, j), losses=losses)


def with_next_seed(scene: Scene) -> Scene:
    return replace(scene, seed=(scene.seed + 1) % MAX_SEED)


def with_fitted_view(scene: Scene) -> Scene:
    """Bring every class into view, and the probe with them."""
    view = default_view(scene.classes)
    probe = scene.probe if view_contains(view, scene.probe) else default_probe(view, scene.classes)
    return replace(scene, view=view, probe=probe)


def with_view_following(scene: Scene, before: Scene) -> Scene:
    """Bring every class into view after an edit. A probe that the visitor has placed stays where it is."""
    fitted = with_fitted_view(scene)
    placed = before.probe != default_probe(before.view, before.classes)
    return replace(fitted, probe=scene.probe) if placed else fitted


def _with_classes(scene: Scene, classes: tuple[Gaussian, ...]) -> Scene:
    """Replace the classes. If a matrix changes, those set aside for other cases are dropped."""
    same_matrices = tuple(c.cov for c in classes) == scene.covs
    return replace(scene, classes=classes, set_aside=scene.set_aside if same_matrices else ())


def _freer_cases(scene: Scene) -> list[tuple[int, tuple[Cov, ...]]]:
    """What stays set aside when a class is added or removed. A stricter case must pool its matrices again."""
    return [(case, covs) for case, covs in scene.set_aside if case > scene.case]


def _with_distinct_names(classes: Sequence[Gaussian]) -> tuple[Gaussian, ...]:
    """The classes, renamed where an unnamed one's default name has been typed as another's name."""
    typed = {c.name for c in classes}
    used = {c.name or default_name(k) for k, c in enumerate(classes)}
    spare = (name for name in map(default_name, range(MAX_CLASSES)) if name not in used)
    names = [c.name or (next(spare) if default_name(k) in typed else "") for k, c in enumerate(classes)]
    return tuple(c._replace(name=clean_name(names[k], k)) for k, c in enumerate(classes))
