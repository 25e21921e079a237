// ESLint 9, because 10 needs a later Node.js than Debian 12 has.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "dist/", "render/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: { eqeqeq: "error", "no-eval": "error", "no-var": "error", "prefer-const": "error" },
  },
];
