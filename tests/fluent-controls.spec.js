import { spawnSync } from 'node:child_process';
import { expect, test } from '@playwright/test';

test('the token CSS and the icons are up to date', () => {
  const check = spawnSync(process.execPath, ['crates/fluent-controls/generate.js', '--check'], { encoding: 'utf8' });
  expect(check.status, check.stderr).toBe(0);
});
