// ./lint runs ESLint from the project's root, and the patterns here are relative to that.
import { fileURLToPath, URL } from "node:url";

import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

const here = fileURLToPath(new URL(".", import.meta.url));
const nodeGlobals = ["console", "performance", "process", "Response", "URL", "WebAssembly"];

export default defineConfig(
  js.configs.recommended,
  {
    files: ["bindings/js/src/**/*.ts", "examples/js/*.mjs"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { project: "tsconfig.lint.json", tsconfigRootDir: here } },
  },
  { files: ["tests/bindings/js/*.ts"], extends: [ts.configs.strict] },
  {
    files: ["**/*.mjs"],
    languageOptions: { globals: Object.fromEntries(nodeGlobals.map((name) => [name, "readonly"])) },
  },
);
