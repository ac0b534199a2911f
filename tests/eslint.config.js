import js from "@eslint/js";
import globals from "globals";

// The paths start at the top of the repository, where `npm run lint` starts ESLint.
const inBrowser = ["internal/api/playground/static/**"];

export default [
  // web/ has a configuration of its own.
  { ignores: ["bin/", "web/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" } },
  { ignores: inBrowser, languageOptions: { globals: globals.node } },
  { files: inBrowser, languageOptions: { globals: globals.browser } },
];
