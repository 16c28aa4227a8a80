"""The exported Python script: script_template.py, with a scene's numbers in place of its own."""

from pathlib import Path

from gda_ui.scene import Scene, cov_matrix
from gda_ui.text import CLASS_STYLES

_TEMPLATE = Path(__file__).with_name("script_template.py")
_SCENE_STARTS = "# The scene. Change any of these and run it again.\n"
_SCENE_ENDS = "\n# The classifier.\n"


def python_script(scene: Scene) -> str:
    """The script's text. Names go in through repr, so they stay strings whatever they hold."""
    head, _, rest = _TEMPLATE.read_text(encoding="utf-8").partition(_SCENE_STARTS)
    _, _, tail = rest.partition(_SCENE_ENDS)
    covariances = "".join(f"    {cov_matrix(cov)},\n" for cov in scene.covs)
    losses = "".join(f"    {list(row)},\n" for row in scene.loss_table)
    numbers = f"""\
names = {list(scene.names)!r}
colours = {[style.colour for style in CLASS_STYLES[: len(scene.classes)]]}
means = np.array({[list(c.mean) for c in scene.classes]})
covariances = np.array([
{covariances}])
priors = np.array({list(scene.priors)})
losses = np.array([  # a row for each true class, a column for each decision
{losses}])
reject_loss = {scene.reject_loss}  # the loss of making no decision
alpha = {scene.alpha}  # P(decide the second of the pair | the first), for Neyman-Pearson
pair = {scene.pair}  # the two classes whose boundary is printed, counted from 0
probe = np.array({list(scene.probe)})
view = {tuple(scene.view)}  # left, right, bottom, top
"""
    return head + _SCENE_STARTS + numbers + _SCENE_ENDS + tail
