from gda_ui.widgets import clear_menu  # noqa: F401  # ALIAS
