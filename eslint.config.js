import css from '@eslint/css';
import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';

export default defineConfig(
  globalIgnores(['.tools/', '.workbench/', 'dist/', 'target/', 'test-results/']),
  {
    files: ['**/*.js'],
    extends: [js.configs.recommended],
    rules: {
      eqeqeq: ['error', 'smart'],
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['www/**/*.js', 'crates/*/web/**/*.js'],
    languageOptions: { globals: { ...globals.browser, ...globals.amd } },
  },
  {
    // These run in Node, and pass functions to a page.
    files: ['**/*.js'],
    ignores: ['www/**', 'crates/*/web/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    // What ships keeps to `browserslist` in package.json.
    files: ['www/**/*.js'],
    extends: [compat.configs['flat/recommended']],
  },
  {
    files: ['crates/*/src/**/*.css'],
    language: 'css/css',
    plugins: { css },
    rules: {
      // The supported browsers have all of Baseline 2022. What is allowed beyond it is explained.
      'css/use-baseline': [
        'error',
        {
          available: 2022,
          // Each of them has these.
          allowAtRules: ['container'],
          allowSelectors: ['has'],
          allowProperties: [
            'container-type',
            'outline',
            // Safari lacks these in whole or in part, and nothing breaks.
            'accent-color',
            'forced-color-adjust',
            'resize',
            'user-select',
          ],
        },
      ],
    },
  },
);
