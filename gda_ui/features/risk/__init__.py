"""The Risk page: errors, costs, ROC and other topics, each a tab over the Explorer's scene.

- `analysis`: the models that a topic works with
- `topic`: the interface between the board and a topic
- `topics/`: one file for each tab, with its state, controls, chart, readout and marks
- `board`: the scene, the topics, and which of them is open
- `readouts`, `line_charts` and `draggable_line`: what several topics share
"""

from gda_ui.features.risk.board import RiskBoard

__all__ = ["RiskBoard"]
