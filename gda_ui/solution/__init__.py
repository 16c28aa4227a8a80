"""A worked solution for any scene, on screen and as LaTeX."""
