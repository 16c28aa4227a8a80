"""What the Explorer page adds to the shared editor: `solution_dialog` shows the worked solution."""
