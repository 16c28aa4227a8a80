"""The data that the Fit and Versus logistic pages share: choosing, editing and plotting them.

- dataset: labelled points; bundled, scenarios and upload/ supply them
- choice, sources: what the visitor asked for, and the rows that this gives
- training_set, scatter_plot: the features that are fitted, and where each row is drawn
- chosen: the current choice with its rows, and the ways to change it
- viewport, point_editor, stored_drawing: panning and zooming, and points placed by hand
- session: one visitor's chosen data, viewport and point editor, which the boards work through
- picture, link, controls: the data on the stage, in a link and in the panel
- gaussian_models, class_setting, cache: what both boards need besides
"""
