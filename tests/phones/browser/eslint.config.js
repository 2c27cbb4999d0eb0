// Checks the phones' page: npm install --no-package-lock && npm run lint, in this folder.

import js from "@eslint/js";
import stylistic from "@stylistic/eslint-plugin";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    plugins: { "@stylistic": stylistic },
    rules: {
      "@stylistic/max-len": ["error", 120],
      "@stylistic/semi": "error",
      eqeqeq: "error",
      "no-eval": "error",
      "no-restricted-properties": ["error", ...MARKUP.map((property) => ({ property, message: "Names are text." }))],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
