"""Each class's colour and marker, the same on the stage, in charts and in text."""

from typing import NamedTuple


class ClassStyle(NamedTuple):
    """A colour that shows on both themes, a Plotly symbol, and that symbol as an SVG path."""

    colour: str
    symbol: str
    path: str  # centred on the origin, of radius about 1


# Okabe and Ito's colours, then Paul Tol's. The markers tell classes apart where the colours cannot.
CLASS_STYLES = (
    ClassStyle("#1F83C9", "circle", "M1 0A1 1 0 1 1 -1 0A1 1 0 1 1 1 0Z"),
    ClassStyle("#E69F00", "triangle-up", "M0 -1.3L1.2 .8H-1.2Z"),
    ClassStyle("#009E73", "square", "M-.9 -.9H.9V.9H-.9Z"),
    ClassStyle("#CC79A7", "diamond", "M0 -1.25L1.25 0L0 1.25L-1.25 0Z"),
    ClassStyle("#D55E00", "triangle-down", "M0 1.3L1.2 -.8H-1.2Z"),
    ClassStyle("#56B4E9", "cross", "M-.4 -1.1H.4V-.4H1.1V.4H.4V1.1H-.4V.4H-1.1V-.4H-.4Z"),
    ClassStyle("#999933", "pentagon", "M0 -1.15L1.1 -.35L.68 .93H-.68L-1.1 -.35Z"),
    ClassStyle(
        "#8F6BD9",
        "x",
        "M0 -.55L.55 -1.1L1.1 -.55L.55 0L1.1 .55L.55 1.1L0 .55L-.55 1.1L-1.1 .55L-.55 0L-1.1 -.55L-.55 -1.1Z",
    ),
    ClassStyle(
        "#EE6677", "star", "M0 -1.35L.38 -.5L1.3 -.42L.6 .2L.8 1.1L0 .62L-.8 1.1L-.6 .2L-1.3 -.42L-.38 -.5Z"
    ),
    ClassStyle("#44AA99", "triangle-left", "M-1.3 0L.8 1.2V-1.2Z"),
    ClassStyle("#A67C52", "triangle-right", "M1.3 0L-.8 1.2V-1.2Z"),
    ClassStyle("#8C96A3", "hourglass", "M-1 -1H1L-1 1H1Z"),
)

# For lines that belong to no class.
VIOLET, ROSE = "#8468E0", "#E0457B"
