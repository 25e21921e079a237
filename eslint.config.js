// ESLint 9, because 10 needs a later Node.js than Debian 12 has.

import js from "@eslint/js";
import globals from "globals";

// The scripts of release 0.1.0, wherever they now are. Every other script is linted, so add none here.
const EXEMPT = [
  "src/roundsmith/games/boundaries/studio/script.js",
  "src/roundsmith/games/divide/studio/script.js",
  "src/roundsmith/games/gps/studio/script.js",
  "src/roundsmith/games/river/studio/script.js",
  "src/roundsmith/studio/static/api.js",
  "src/roundsmith/studio/static/copying.js",
  "src/roundsmith/studio/static/dom.js",
  "src/roundsmith/studio/static/home.js",
  "src/roundsmith/studio/static/main.js",
  "src/roundsmith/studio/static/notices.js",
  "src/roundsmith/studio/static/run/clocks.js",
  "src/roundsmith/studio/static/run/composer.js",
  "src/roundsmith/studio/static/run/duellists.js",
  "src/roundsmith/studio/static/run/feed.js",
  "src/roundsmith/studio/static/run/live.js",
  "src/roundsmith/studio/static/run/orders.js",
  "src/roundsmith/studio/static/run/view.js",
  "src/roundsmith/studio/static/studio.js",
  "src/roundsmith/studio/static/text.js",
  "src/roundsmith/studio/static/write/checks.js",
  "src/roundsmith/studio/static/write/draft.js",
  "src/roundsmith/studio/static/write/emoji-search.js",
  "src/roundsmith/studio/static/write/form.js",
  "src/roundsmith/studio/static/write/preview.js",
  "src/roundsmith/studio/static/write/saving.js",
  "src/roundsmith/studio/static/write/sentence.js",
  "src/roundsmith/studio/static/write/source.js",
  "src/roundsmith/studio/static/write/verdict.js",
  "src/roundsmith/studio/static/write/view.js",
];

export default [
  { ignores: [".venv/", ".launcher/", ".windows/", "dist/", "render/", ...EXEMPT] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: { eqeqeq: "error", "no-eval": "error", "no-var": "error", "prefer-const": "error" },
  },
];
