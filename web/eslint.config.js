import js from "@eslint/js";
import playwright from "eslint-plugin-playwright";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["site/*-worker.js"], languageOptions: { globals: globals.worker } },
  {
    // Browsers that are too old for the rest of the page must be able to run this script.
    files: ["page/js/too-old.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  { files: ["*.js", "tests/**"], languageOptions: { globals: globals.node } },
  {
    // These rules catch a test that cannot fail, or that does not run.
    files: ["tests/**"],
    plugins: { playwright },
    rules: {
      "playwright/expect-expect": ["error", { assertFunctionPatterns: ["^expect"] }],
      "playwright/missing-playwright-await": "error",
      "playwright/no-focused-test": "error",
      "playwright/no-skipped-test": "error",
      "playwright/valid-expect": "error",
    },
  },
];
