/** Each browser opens an address with an empty profile, and gives its version. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

/** It runs in a group of its own, so that its children end with it when `signal` aborts. */
function start(command, args, { home, signal }) {
  const child = spawn(command, args, {
    detached: true,
    stdio: 'ignore',
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home },
  });
  signal.addEventListener('abort', () => child.exitCode === null && process.kill(-child.pid));
}

async function openFirefox(url, run) {
  // The site stands as its proxy, and passes nothing on, so Firefox's own services reach nobody.
  const preferences = {
    'network.proxy.type': 1,
    'network.proxy.http': url.hostname,
    'network.proxy.http_port': Number(url.port),
    'network.proxy.ssl': url.hostname,
    'network.proxy.ssl_port': Number(url.port),
    'network.proxy.allow_bypass': false,
    'network.proxy.failover_direct': false,
    'network.connectivity-service.enabled': false,
    'network.captive-portal-service.enabled': false,
    'network.trr.mode': 5,
  };
  const profile = join(run.home, 'profile');
  mkdirSync(profile);
  writeFileSync(
    join(profile, 'user.js'),
    Object.entries(preferences)
      .map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`)
      .join(''),
  );
  start('firefox-esr', ['--headless', '--no-remote', '--profile', profile, url.href], run);
  return /[\d.]+/.exec(execFileSync('firefox-esr', ['--version'], { encoding: 'utf8' }))[0];
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function openWebKit(url, run) {
  const port = await freePort();
  start('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], run);
  const driver = `http://127.0.0.1:${port}`;
  while (!(await fetch(`${driver}/status`).catch(() => false))) await setTimeout(200, null, run);

  async function post(path, body) {
    const request = { method: 'POST', body: JSON.stringify(body), signal: run.signal };
    const { value } = await (await fetch(driver + path, request)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  const { sessionId, capabilities } = await post('/session', { capabilities: {} });
  await post(`/session/${sessionId}/url`, { url });
  return capabilities.browserVersion;
}

/** `needs` has each program with the Debian packages that bring it. */
export const BROWSERS = [
  { name: 'Firefox', needs: { 'firefox-esr': 'firefox-esr' }, open: openFirefox },
  {
    name: 'WebKit',
    needs: { WebKitWebDriver: 'webkit2gtk-driver', 'xvfb-run': 'xvfb xauth' },
    open: openWebKit,
  },
];
