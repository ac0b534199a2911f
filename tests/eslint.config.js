import js from "@eslint/js";
import globals from "globals";

// The paths start at the top of the repository, where `npm run lint` starts ESLint.
const inBrowser = ["internal/api/playground/static/**", "examples/**/*.jsx"];

export default [
  // web/ and clients/ have configurations of their own.
  { ignores: ["bin/", "web/", "clients/", "**/.venv/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" } },
  { ignores: inBrowser, languageOptions: { globals: globals.node } },
  { files: inBrowser, languageOptions: { globals: globals.browser } },
  // This version of ESLint does not count a component's use in JSX.
  { files: ["**/*.jsx"], languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } }, rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^[A-Z]" }] } },
];
