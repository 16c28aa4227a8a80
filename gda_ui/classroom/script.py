"""A short Python program that rebuilds a scene with `gda`."""

from gda_ui.scene import Scene, matrix


def python_script(scene: Scene) -> str:
    """The program's text. Names go in through repr, so they stay strings whatever they hold."""
    costs = [c.cost for c in scene.classes]
    covariances = "".join(f"        {matrix(cov)},\n" for cov in scene.covs)
    i, j = scene.pair
    text = f'''"""A scene from GDA Explorer. It needs the gda package, which comes with the app."""

import sys

import gda

sys.stdout.reconfigure(errors="backslashreplace")  # for a console that cannot show ω

model = gda.Model(
    means={[list(c.mean) for c in scene.classes]},
    covariances=[
{covariances}    ],
    priors={list(scene.priors)},
    labels={list(scene.names)!r},
)
probe = {list(scene.probe)}

conic = gda.conic(model, {i}, {j})
print("Case:", model.case)
print("Boundary:", conic.kind)
print("A, B, C, D, E, F:", conic.coefficients.tolist())
print("Bayes error:", gda.error_rate(model))
print("Confusion matrix:", gda.confusion(model).tolist())
print("Posteriors at the probe:", model.predict_proba([probe])[0].tolist())
print("Decision at the probe:", model.predict([probe])[0])
'''
    if set(costs) != {1}:
        text += f"""
costed = gda.Model(model.means, model.covariances, model.priors, labels=model.labels, costs={costs})
print("Bayes risk:", gda.bayes_risk(costed))
"""
    return text
