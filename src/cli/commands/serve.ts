import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { Refusal } from '../../../judge/fault.ts';
import { CONTENT_SECURITY_POLICY } from '../../content-security-policy.ts';
import { CLI_FOLDER } from '../folder.ts';
import { print, printJson } from '../terminal.ts';

export async function serve({ port, json }: { port: number; json?: boolean }): Promise<void> {
  const files = sirv(join(CLI_FOLDER, '../app'), {
    // Read from disk at each request, so that a rebuild shows without a restart.
    dev: true,
    etag: true,
    // The page carries this policy too, but only a header reaches its workers.
    setHeaders: (response) =>
      response.setHeader('Content-Security-Policy', CONTENT_SECURITY_POLICY),
  });
  const server = createServer(files).listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== 'EADDRINUSE') throw new Refusal(`Cannot listen on port ${port}: ${message}`);
    throw new Refusal(
      `Port ${port} is already in use. Stop whatever holds it, or choose another with --port. ` +
        'Browsers keep separate data for each port, so your saved work will not show there.',
    );
  }
  const url = `http://localhost:${port}/`;
  if (json) printJson({ url });
  else print(`Frontier is at ${url}`);
}
