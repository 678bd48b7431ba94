import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/support/chromium.ts';

/** Not the app's own port, so that the tests can run while it does. Two checkouts need two. */
const PORT = Number(process.env.TEST_PORT ?? 4753);

/** Two cores have no time for work on the side, and pages in one process share their compiled code. */
const THRIFTY = [
  '--in-process-gpu',
  '--process-per-site',
  '--js-flags=--no-flush-bytecode --single-threaded-gc --min-semi-space-size=32',
];

export default defineConfig({
  testDir: 'tests/e2e',
  // A test often waits for a frame or a poll, and the third keeps two cores busy meanwhile.
  workers: 3,
  fullyParallel: true,
  timeout: 300_000,
  // A time limit is counted in gas, and a busy machine is slow to use it up.
  expect: { timeout: 90_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    baseURL: `http://localhost:${PORT}/`,
    viewport: { width: 1440, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
    // Filling the offline cache takes seconds, so only the tests that need it allow it.
    serviceWorkers: 'block',
    // A spinner has the page drawn again and again for as long as the judge works.
    reducedMotion: 'reduce',
    launchOptions: launchOptions(THRIFTY),
  },
  webServer: { command: `node dist/cli/frontier.js serve --port ${PORT}`, port: PORT },
});
