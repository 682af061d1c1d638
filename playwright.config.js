import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

// The headless shell comes first because it takes about half the time.
const BROWSERS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** With neither a setting nor a browser on the PATH, Playwright looks for an installed Chrome. */
function browser() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = BROWSERS.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const executablePath = process.env.CHROME_BIN ?? onPath;
  return executablePath ? { executablePath } : { channel: 'chrome' };
}

export default defineConfig({
  testDir: 'tests',
  testMatch: '*.spec.js',
  // Emptied at the start of a run, so runs side by side each need their own.
  outputDir: join('test-results', (process.env.TEST_RUN ??= String(process.pid))),
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  // Playwright would give two cores one worker. Tests share nothing, and much of their time is spent waiting.
  workers: Math.max(2, Math.floor(availableParallelism() / 2)),
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 900 },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      ...browser(),
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--no-first-run',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
      ],
    },
  },
});
