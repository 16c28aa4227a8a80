"""What the Explorer page adds to the shared editor: `solution_dialog` shows the worked solution."""

from gda_ui.features.explorer.solution_dialog import solution_button

__all__ = ["solution_button"]
