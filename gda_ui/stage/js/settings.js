// The loader replaces this module with Python's palette and limits; here is only its type.

export const settings = /** @type {import("./types.js").Settings} */ ({});
