// Every text that the JavaScript shows or speaks passes through `tr`.

/** @type {Map<string, string>} each template's translation; empty for English */
let translations = new Map();

/**
 * A template in the visitor's language, with its parameters put in. They are not escaped.
 * @param {string} template a literal, because Python finds the templates by reading the source
 * @param {Record<string, string | number>} parameters
 */
export function tr(template, parameters = {}) {
  const translated = translations.get(template) ?? template;
  return translated.replace(/\{(\w+)\}/g, (field, name) => String(parameters[name] ?? field));
}

/**
 * Take the table of translations that Python sends.
 * @param {Record<string, string>} table
 */
export function setTranslations(table) {
  translations = new Map(Object.entries(table));
}
