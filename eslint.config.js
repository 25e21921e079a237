// ESLint 9, because 10 needs a later Node.js than Debian 12 has.

import js from "@eslint/js";
import globals from "globals";

// The scripts of release 0.1.0, wherever they now are. Every other script is linted, so add none here.
const EXEMPT = [
  "src/roundsmith/studio/static/copying.js",
  "src/roundsmith/studio/static/run/clocks.js",
  "src/roundsmith/studio/static/run/composer.js",
  "src/roundsmith/studio/static/run/duellists.js",
  "src/roundsmith/studio/static/run/feed.js",
  "src/roundsmith/studio/static/run/live.js",
  "src/roundsmith/studio/static/run/orders.js",
  "src/roundsmith/studio/static/run/view.js",
  "src/roundsmith/studio/static/studio.js",
];

export default [
  { ignores: [".venv/", "dist/", "render/", ...EXEMPT] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: { eqeqeq: "error", "no-eval": "error", "no-var": "error", "prefer-const": "error" },
  },
];
