import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** The shell starts a page for less than the whole browser does. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

const onPath = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

const installed = () =>
  process.env.CHROME_PATH ||
  NAMES.map(onPath).find(Boolean) ||
  [chromium.executablePath()].find(existsSync);

function install() {
  const run = (command, ...args) => execFileSync(command, args, { stdio: 'inherit' });
  if (process.getuid?.() === 0 && onPath('apt-get')) {
    console.log('No Chromium was found. Installing Debian’s package with apt-get.');
    run('apt-get', 'update', '-qq');
    run(
      'env',
      'DEBIAN_FRONTEND=noninteractive',
      'apt-get',
      'install',
      '-y',
      '-qq',
      'chromium-headless-shell',
    );
  } else {
    console.log('No Chromium was found. Installing Playwright’s.');
    run('npx', 'playwright', 'install', 'chromium');
  }
}

/** How to launch Chromium, which is installed first if there is none. */
export function launchOptions(more = []) {
  if (!installed()) install();
  return {
    executablePath: installed(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      '--disable-sync',
      ...more,
    ],
  };
}
