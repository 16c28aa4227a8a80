"""The name of each kind of boundary, and why two classes give a curved one."""

from gda.messages import Message
from gda_ui.text import tr, translate

# By the kinds of `gda.geometry.pair_equation`.
_NAMES = {
    "tie": Message("tie everywhere"),
    "none": Message("none: one side wins"),
    "point": Message("one threshold"),
    "two points": Message("two thresholds"),
    "line": Message("line"),
    "parallel lines": Message("parallel lines"),
    "crossing lines": Message("crossing lines"),
    "circle": Message("circle"),
    "ellipse": Message("ellipse"),
    "parabola": Message("parabola"),
    "hyperbola": Message("hyperbola"),
    "plane": Message("plane"),
    "parallel planes": Message("parallel planes"),
    "crossing planes": Message("crossing planes"),
    "sphere": Message("sphere"),
    "ellipsoid": Message("ellipsoid"),
    "elliptic paraboloid": Message("elliptic paraboloid"),
    "hyperbolic paraboloid": Message("hyperbolic paraboloid"),
    "hyperboloid of one sheet": Message("hyperboloid of one sheet"),
    "hyperboloid of two sheets": Message("hyperboloid of two sheets"),
    "cone": Message("cone"),
    "elliptic cylinder": Message("elliptic cylinder"),
    "parabolic cylinder": Message("parabolic cylinder"),
    "hyperbolic cylinder": Message("hyperbolic cylinder"),
}


def boundary_name(kind: str) -> str:
    return translate(_NAMES[kind])


def reason_for_curve(kind: str, narrow: str, wide: str) -> str:
    """Why classes of different covariances give this kind of boundary. `narrow` and `wide` are their tags."""
    match kind:
        case "two points":
            reason = tr(
                "{wide} is the wider, so it beats {narrow} far out on both sides.", narrow=narrow, wide=wide
            )
        case "circle":
            reason = tr(
                "{narrow} falls away faster than {wide}, by the same margin in every direction, "
                "so it wins in a disc.",
                narrow=narrow,
                wide=wide,
            )
        case "ellipse":
            reason = tr(
                "{narrow} is narrower than {wide} in every direction, so it wins only inside the ellipse.",
                narrow=narrow,
                wide=wide,
            )
        case "sphere" | "ellipsoid":
            reason = tr(
                "{narrow} is narrower than {wide} in every direction, so it wins only inside the surface.",
                narrow=narrow,
                wide=wide,
            )
        case "parabola":
            reason = tr("The classes are equally wide along one axis, so only one squared term remains.")
        case "elliptic paraboloid" | "hyperbolic paraboloid":
            reason = tr("The classes are equally wide along one axis, so only two squared terms remain.")
        case "parallel lines":
            reason = tr(
                "The classes differ along one axis only, where {narrow} is narrower, so it wins in a strip.",
                narrow=narrow,
            )
        case "parallel planes":
            reason = tr(
                "The classes differ along one axis only, where {narrow} is narrower, "
                "so it wins between the planes.",
                narrow=narrow,
            )
        case "crossing lines":
            reason = tr(
                "Each class is the wider one in some direction, and they tie exactly at the centre, "
                "so the hyperbola’s branches meet."
            )
        case "elliptic cylinder" | "parabolic cylinder" | "hyperbolic cylinder" | "crossing planes":
            reason = tr(
                "One direction does not tell the classes apart, so the surface runs straight along it."
            )
        case _:
            reason = tr(
                "Each class is wider than the other in some direction, and wins far out in that direction."
            )
    return reason
