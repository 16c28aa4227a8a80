"""Decision boundaries, exact up to rounding, and other shapes that a model has.

- conics: the name and equation of the curve on which two classes tie.
- linear_boundary: w and x₀, where that curve is a line.
- arcs: the boundary within a view, as polylines. transformed_boundaries: the same for other features.
- regions: which classes are decided somewhere.
- ellipses, density_surface, slices: the densities as contours, as a surface, and along a line.

The boundary is traced in these steps:

- canonical_form: each pair's conic along its principal axes, and its kind.
- pieces: a conic cut into graphs of functions.
- triple_points: where three classes tie.
- tracing: the pieces on which the decision changes.
- decimal_tracing, polynomials: the same in long decimals, where floats are not enough.
"""
