// What travels between Python and the stage. There is no code here.

/** @typedef {number[]} Point x and y */
/** @typedef {number[]} Cov σ₁₁, σ₁₂ and σ₂₂ */
/** @typedef {number[]} View x0, x1, y0 and y1 */

/** @typedef {{pair: number[], path: number[]}} Arc x, y, x, y… on a grid over the picture's window */
/** @typedef {{arcs: Arc[], stroke: string, label: string, colour?: string}} Curve */

/**
 * @typedef {object} Gaussian
 * @property {Point} mean
 * @property {Cov} cov
 * @property {number} prior
 * @property {number} cost
 * @property {string} name
 * @property {boolean} [unseen] it has no points, so there is nothing to draw
 * @property {boolean} [flat] it has one feature, so no ellipse
 */

/**
 * @typedef {object} Picture
 * @property {Gaussian[]} classes
 * @property {boolean} tied whether the classes share one covariance
 * @property {"spherical" | "diagonal" | "full"} form
 * @property {View} view what must be in sight
 * @property {View} window the rectangle that arcs were traced in
 * @property {number[]} pair the two classes whose boundary is bold; empty for all
 * @property {string[]} layers
 * @property {Curve[]} curves other classifiers' boundaries
 * @property {string[]} handles what can be dragged: a kind such as "mean", or one such as "mean-0"
 * @property {Record<string, string>} readouts HTML, by the name of its slot
 * @property {Arc[]} [arcs] the boundary from `gda`; absent while the stage must preview it
 * @property {{ignores: "priors" | "costs" | "all", label: string, arcs?: Arc[]}} [ghost]
 * @property {{radius: number, label: string}[]} [rings]
 * @property {Point} [probe]
 * @property {string} [hint]
 * @property {string} [revision] changes when the scene is replaced, so that fields drop refused text
 * @property {{undo: boolean, redo: boolean}} [history] which of the two are possible
 * @property {{label: string, stops: number[][][]}} [sweep] each class's mean, cov and prior at each stop
 * @property {number} [reject] the lead in log posterior below which the pair is left undecided
 * @property {{ends: number[], label: string, endless: boolean}} [segment] a line through x, y, x, y
 * @property {string} [label] the main boundary's name
 * @property {boolean} [undecided] the plane does not hold the decision, so it gets no regions
 * @property {boolean} [stretch] whether the axes have scales of their own
 * @property {string[]} [axes] their names
 * @property {string | number} [tool] "move", "erase", or the class that a click adds
 * @property {number[]} [wrong] the misclassified points
 * @property {Record<number, Point>} [moved] points that are ahead of Python's
 */

/**
 * @typedef {object} Edit
 * @property {string} kind
 * @property {number} [k] which class, point or handle
 * @property {(number | string)[]} [value] numbers from a drag, or text from a field
 * @property {boolean} [final] false while the drag goes on
 */

/**
 * @typedef {object} Reply
 * @property {string} session
 * @property {string} board
 * @property {number} ack the number of the last edit applied
 * @property {number} aspect
 * @property {string} link
 * @property {string | null} opened the link as it was when Python last opened the address bar's query
 * @property {boolean} atRest whether the last edit has ended
 * @property {boolean} knowsUrl whether Python has been told this page's address
 * @property {Record<number, string>} refusals messages, by the number of the edit
 * @property {Record<string, {version: string, data?: any}>} bulk
 * @property {Picture} picture
 */

/**
 * @typedef {object} Mount what Streamlit gives a component
 * @property {Uint8Array} data
 * @property {HTMLElement} parentElement
 * @property {(name: string, value: unknown) => void} setStateValue
 */

/**
 * @typedef {object} Settings
 * @property {{colour: string, path: string}[]} styles
 * @property {string} highlight the colour of what is neither a class nor a boundary
 * @property {string[]} pages the last part of each page's path, which is also its board's name
 * @property {number} farthest
 * @property {number[]} variances least and most
 * @property {number[]} spans a view's least, its most, and its least for each unit of distance
 */

export {};
