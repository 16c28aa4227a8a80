# ALIAS: the whole file. It turns a typed picture into the untyped one.
# ruff: noqa
# type: ignore
import math

import numpy as np

from gda_ui.stage.marks import *


def old_arcs(tracing):
    return [{"pair": p.pair, "path": p.coordinates} for p in tracing.paths]


def old_picture(p):
    if isinstance(p, dict):
        return p
    from gda_ui.stage.drawing import packed
    from gda.geometry.arcs import Arc

    cs = [vars(c) | {"unseen": True, "flat": True} for c in p.classes]
    o = dict(
        classes=cs,
        tied=p.constraint.shared,
        form=p.constraint.form,
        view=p.view,
        window=p.window,
        stretch=not p.axes.equal_scales,
        axes=p.axes.names,
        pair=[],
        layers=[],
        curves=[],
        handles=[],
        readouts=dict(p.readouts),
        hint=p.hint,
        revision=p.revision,
        history={"undo": p.undo.can_undo, "redo": p.undo.can_redo},
        undecided=True,
    )
    if p.sweep:
        o["sweep"] = vars(p.sweep)
    for m in p.marks:
        match m:
            case Regions(rule) | Boundary(_, rule):
                o["undecided"] = False
                for k, c in enumerate(cs):
                    c["cost"] = (
                        0
                        if rule.classes and k not in rule.classes
                        else c["cost"]
                        if rule.criterion == "risk"
                        else 1
                    )
                if rule.reject_below > 0.5:
                    o["reject"] = math.log(rule.reject_below / (1 - rule.reject_below))
                if isinstance(m, Boundary):
                    o["label"], o["pair"] = m.label, m.bold_pair or rule.classes or o["pair"]
                    if m.tracing:
                        o["arcs"] = [
                            a | {"pair": rule.classes} if rule.classes and len(rule.classes) == 2 else a
                            for a in old_arcs(m.tracing)
                        ]
            case PosteriorShading():
                o["layers"].append("shading")
            case ErrorShading():
                o["layers"].append("mistakes")
            case Construction():
                o["layers"].append("construction")
                o["pair"] = m.pair
            case ReferenceBoundary():
                o["ghost"] = {
                    "ignores": {"posterior": "costs", "likelihood": "priors", "distance": "all"}[
                        m.rule.criterion
                    ],
                    "label": m.label,
                } | ({"arcs": old_arcs(m.tracing)} if m.tracing else {})
            case Curve():
                o["curves"].append(vars(m) | {"arcs": old_arcs(m.tracing), "tracing": None})
            case Callout():
                t = np.linspace(0, 2 * np.pi, 49)
                o["curves"].append(
                    {
                        "arcs": packed(
                            [Arc((0, 1), np.c_[np.cos(t), np.sin(t)] * m.radius + m.centre)], p.window
                        ),
                        "stroke": "thin",
                        "label": m.label,
                    }
                )
            case Fan():
                o["fan"] = LargeData(
                    m.curves.version,
                    lambda m=m: {
                        "arcs": old_arcs((d := m.curves.make()).tracing),
                        "window": d.tracing.window,
                        "note": d.note,
                    },
                )
            case Segment():
                o["segment"] = {"ends": [*m.start, *m.end], "label": m.label, "endless": m.endless}
                o["handles"] += ["segment"] * m.draggable
            case Means():
                for k in m.classes:
                    cs[k]["unseen"] = False
            case Ellipses():
                for k in m.classes:
                    cs[k]["flat"] = False
                if len(m.contours) > 1:
                    o["rings"] = [vars(c) for c in m.contours]
            case ClassLabel():
                while len(cs) <= m.class_index:
                    cs.append(
                        dict(name="", mean=[0, 0], cov=[1, 0, 1], prior=1, cost=1, flat=True, unseen=True)
                    )
                cs[m.class_index] |= dict(name=m.name, mean=m.at, unseen=False)
            case Probe():
                o["probe"] = m.at
                o["readouts"]["probe-label"] = m.label or "probe"
            case Points():
                o["marks"] = LargeData(m.rows.version, lambda m=m: vars(m.rows.make()))
            case CircledPoints():
                o["wrong"] = list(m.rows)
            case Sample():
                o["noise"] = LargeData(
                    m.noise.version,
                    lambda m=m: {"picks": (d := m.noise.make()).uniforms, "normals": d.normals},
                )
            case MeanHandles():
                o["handles"] += [f"mean-{k}" for k in m.classes]
            case EllipseHandles():
                o["handles"] += [f"shape-{k}" for k in m.classes]
            case ProbeHandle():
                o["handles"].append("probe")
            case PointHandles():
                o["handles"].append("point")
                o["tool"] = m.class_index if m.tool == "add" else m.tool
    if o["undecided"]:
        o["arcs"] = []
    return o
