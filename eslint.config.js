import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';

export default defineConfig(
  globalIgnores(['.tools/', '.workbench/', 'dist/', 'target/', 'test-results/']),
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ['error', 'smart'],
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['www/**', 'crates/*/web/**'],
    languageOptions: { globals: { ...globals.browser, ...globals.amd } },
  },
  {
    // These run in Node, and pass functions to a page.
    ignores: ['www/**', 'crates/*/web/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
);
