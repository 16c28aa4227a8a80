"""The draggable plot that every page uses."""
