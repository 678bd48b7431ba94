import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { Refusal } from '../../../judge/base/fault.ts';
import { clip } from '../../../judge/base/text.ts';
import { answer, COMPANION_PORT, createInbox } from '../companion.ts';
import { openDataFolder } from '../data-folder.ts';
import { CLI_FOLDER } from '../folder.ts';
import { siteOf } from '../site.ts';
import { print, printJson } from '../terminal.ts';

export async function serve({
  port,
  json,
  data,
}: {
  port: number;
  json?: boolean;
  data?: string;
}): Promise<void> {
  const folder = data === undefined ? undefined : await openDataFolder(data, { creates: true });
  const inbox = createInbox(
    (name) => json || print(`Received ${clip(name, 80)}. It opens in the app.`),
  );
  const site = siteOf(join(CLI_FOLDER, '../app'), inbox, folder);
  const server = createServer(site).listen(port, '127.0.0.1');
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
  // Another tool may own it, which is no error. It serves no app, as that would have data of its own.
  const side = createServer((request, response) =>
    request.method === 'POST' && request.url === '/'
      ? site(request, response)
      : answer(response, 404, `Frontier is at ${url}`),
  );
  const isListening = await once(side.listen(COMPANION_PORT, '127.0.0.1'), 'listening').then(
    () => true,
    () => false,
  );
  const url = `http://localhost:${port}/`;
  if (json) printJson({ url, data: folder?.root });
  else
    print(
      `Frontier is at ${url}`,
      ...(folder ? [`Your work is kept in ${folder.root} too.`] : []),
      `Competitive Companion can send problems ${isListening ? 'here' : `once you add port ${port} in its options`}.`,
    );
}
