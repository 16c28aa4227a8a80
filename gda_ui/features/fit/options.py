"""How the model is to be fitted, and its keys in a link."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from gda import InputError
from gda_ui.links.query import Query, read_row, read_text, write_numbers
from gda_ui.text.numerals import quote, write_number


class Family(NamedTuple):
    """One constraint on the covariances."""

    name: str
    constraint: str
    covariance: Literal["spherical", "diagonal", "full"]
    shared: bool


FAMILIES = {
    "spherical": Family("Spherical", "one σ²I", "spherical", True),
    "spherical-own": Family("Spherical, own", "own σ²I", "spherical", False),
    "diagonal": Family("Diagonal LDA", "one diagonal Σ", "diagonal", True),
    "naive-bayes": Family("Naive Bayes", "own diagonal Σ", "diagonal", False),
    "lda": Family("LDA", "one shared Σ", "full", True),
    "qda": Family("QDA", "each class its own Σ", "full", False),
}
PRIOR_RULES = {"shares": "Class shares", "hand": "By hand", "map": "MAP"}


@dataclass(frozen=True)
class Options:
    """The settings of one fit."""

    model: str = "lda"
    unbiased: bool = False
    shrinkage: float = 0.0
    prior_rule: str = "shares"
    prior_values: tuple[float, ...] = ()  # a weight for each class, or its Dirichlet parameter
    leave_one_out: bool = False

    def __post_init__(self) -> None:
        if self.model not in FAMILIES:
            raise InputError(f"There is no model {quote(self.model)}. Use one of: {', '.join(FAMILIES)}.")
        if not 0 <= self.shrinkage <= 1:
            raise InputError("Shrinkage must be from 0 to 1.")
        if self.prior_rule == "map" and not all(1 <= value <= 1e9 for value in self.prior_values):
            raise InputError("Each parameter of the Beta or Dirichlet prior must be from 1 to 10⁹.")
        if self.prior_rule == "hand" and not all(0 < value <= 1e9 for value in self.prior_values):
            raise InputError("Each prior must be above 0, such as 0.3, 30% or 1/3.")

    @property
    def family(self) -> Family:
        """The constraint on the covariances."""
        return FAMILIES[self.model]

    def values_for(self, count: int) -> tuple[float, ...]:
        """The prior values for so many classes: the user's if they fit, or else even ones."""
        even = 2.0 if self.prior_rule == "map" else 1 / count
        return self.prior_values if len(self.prior_values) == count else (even,) * count

    def arguments(self, count: int, present: list[int]) -> dict[str, Any]:
        """The keywords of gda.fit, for data in which only some of so many classes occur."""
        values = [self.values_for(count)[k] for k in present]
        return {
            "covariance": self.family.covariance,
            "shared": self.family.shared,
            "unbiased": self.unbiased,
            "shrinkage": self.shrinkage,
            "priors": values if self.prior_rule == "hand" else None,
            "prior_counts": values if self.prior_rule == "map" else None,
        }


def options_query(options: Options, count: int) -> Query:
    """The options' keys, without those at their default."""
    query = {
        "model": options.model * (options.model != Options.model),
        "divisor": "unbiased" * options.unbiased,
        "shrinkage": write_number(options.shrinkage) * bool(options.shrinkage),
        "phi": write_numbers(options.values_for(count)) * (options.prior_rule == "hand"),
        "dirichlet": write_numbers(options.values_for(count)) * (options.prior_rule == "map"),
        "cv": "loo" * options.leave_one_out,
    }
    return {key: [value] for key, value in query.items() if value}


def read_options(query: Query) -> Options:
    """The options in a link."""

    def flag(key: str, word: str) -> bool:
        if read_text(query, key) not in (None, word):
            raise InputError(f"“{key}” can only be “{word}”. Leave it out for the default.")
        return key in query

    rule, key = ("hand", "phi") if "phi" in query else ("map", "dirichlet")
    values = read_row(query, key, (read_text(query, key) or "").count(",") + 1)
    return Options(
        read_text(query, "model") or Options.model,
        flag("divisor", "unbiased"),
        (read_row(query, "shrinkage", 1) or [0.0])[0],
        rule if values else "shares",
        tuple(values or ()),
        flag("cv", "loo"),
    )
