import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { scratch, scratchFile } from './scratch.ts';

export { scratch, scratchFile };

export const COMMAND = 'dist/cli/frontier.js';

// Every command that a test starts inherits this, and so leaves the user's own cache alone.
process.env.XDG_CACHE_HOME = join(scratch, 'cache');

// The other core is busy with other tests, so a second worker would only cost its start.
const ONE_CORE = scratchFile('one-core.cjs', "require('os').availableParallelism = () => 1;");
process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --require ${JSON.stringify(ONE_CORE)}`;

export function frontier(args, input = '') {
  const options = { input, encoding: 'utf8', maxBuffer: 2 ** 28 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], options);
  const json = args.includes('--json') && stdout ? JSON.parse(stdout) : undefined;
  return { status, stdout, stderr, json };
}
