"""The name of each curved boundary, and why two classes give it. `narrow` and `wide` are their tags."""

from typing import NamedTuple

from gda_ui.text import tr


class BoundaryDescription(NamedTuple):
    """What a boundary is, and why."""

    name: str  # plain text
    reason: str  # HTML


def describe_conic(kind: str, narrow: str, wide: str) -> BoundaryDescription:
    """A curved boundary between classes of two features."""
    match kind:
        case "circle":
            name = tr("circle")
            reason = tr(
                "{narrow} falls away faster than {wide}, by the same margin in every direction, "
                "so it wins in a disc.",
                narrow=narrow,
                wide=wide,
            )
        case "ellipse":
            name = tr("ellipse")
            reason = tr(
                "{narrow} is narrower than {wide} in every direction, so it wins only inside the ellipse.",
                narrow=narrow,
                wide=wide,
            )
        case "parabola":
            name = tr("parabola")
            reason = tr("The classes are equally wide along one axis, so only one squared term remains.")
        case "parallel lines":
            name = tr("parallel lines")
            reason = tr(
                "The classes differ along one axis only, where {narrow} is narrower, so it wins in a strip.",
                narrow=narrow,
            )
        case "hyperbola":
            name = tr("hyperbola")
            reason = tr(
                "Each class is wider than the other in some direction, and wins far out in that direction."
            )
        case _:
            name = tr("crossing lines")
            reason = tr(
                "Each class is the wider one in some direction, and they tie exactly at the centre, "
                "so the hyperbola’s branches meet."
            )
    return BoundaryDescription(name, reason)


def describe_quadric(kind: str, narrow: str, wide: str) -> BoundaryDescription:
    """A curved boundary between classes of three features."""
    names = {
        "sphere": tr("sphere"),
        "ellipsoid": tr("ellipsoid"),
        "elliptic paraboloid": tr("elliptic paraboloid"),
        "hyperbolic paraboloid": tr("hyperbolic paraboloid"),
        "hyperboloid of one sheet": tr("hyperboloid of one sheet"),
        "hyperboloid of two sheets": tr("hyperboloid of two sheets"),
        "cone": tr("cone"),
        "elliptic cylinder": tr("elliptic cylinder"),
        "parabolic cylinder": tr("parabolic cylinder"),
        "hyperbolic cylinder": tr("hyperbolic cylinder"),
        "parallel planes": tr("parallel planes"),
        "crossing planes": tr("crossing planes"),
    }
    return BoundaryDescription(names[kind], _reason_for_quadric(kind, narrow, wide))


def _reason_for_quadric(kind: str, narrow: str, wide: str) -> str:
    match kind:
        case "sphere" | "ellipsoid":
            return tr(
                "{narrow} is narrower than {wide} in every direction, so it wins only inside the surface.",
                narrow=narrow,
                wide=wide,
            )
        case "elliptic paraboloid" | "hyperbolic paraboloid":
            return tr("The classes are equally wide along one axis, so only two squared terms remain.")
        case "elliptic cylinder" | "parabolic cylinder" | "hyperbolic cylinder" | "crossing planes":
            return tr("One direction does not tell the classes apart, so the surface runs straight along it.")
        case "parallel planes":
            return tr(
                "The classes differ along one axis only, where {narrow} is narrower, "
                "so it wins between the planes.",
                narrow=narrow,
            )
    return tr("Each class is wider than the other in some direction, and wins far out in that direction.")
