import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { Refusal } from '../../../judge/base/fault.ts';
import { CLI_FOLDER } from '../folder.ts';
import { siteOf } from '../site.ts';
import { print, printJson } from '../terminal.ts';

export async function serve({ port, json }: { port: number; json?: boolean }): Promise<void> {
  const server = createServer(siteOf(join(CLI_FOLDER, '../app'))).listen(port, '127.0.0.1');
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
