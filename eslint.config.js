import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["gda_ui/handouts/katex/"] },
  js.configs.recommended,
  {
    files: ["{gda_ui,tests}/**/*.js"],
    languageOptions: { ecmaVersion: 2023, sourceType: "module", globals: globals.browser },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-console": ["error", { allow: ["error", "warn"] }],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: "CallExpression[callee.name='tr']:not([arguments.0.raw=/^\"/])",
          message: "Give tr a literal in double quotes, or Python cannot find the template.",
        },
      ],
      "no-shadow": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
