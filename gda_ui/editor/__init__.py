"""The editable scene with its verdict and controls, which the Explorer, Risk and Lessons share."""
