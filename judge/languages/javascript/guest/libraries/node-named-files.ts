/** Node, for a problem whose input and output are files with names. Those stand for the standard streams. */
import type { GuestLibrary } from './library.ts';
import node from './node.ts';
import { fs } from './node/fs.ts';
import { path } from './node/path.ts';
import { process } from './node/process.ts';

/** The sandbox defines it. */
declare const __namedFiles: { input: string; output: string };

function deviceFor(file: unknown): unknown {
  const isNamed = (name: string) =>
    typeof file === 'string' && path.resolve(file) === path.resolve(name);
  if (isNamed(__namedFiles.input)) return '/dev/stdin';
  return isNamed(__namedFiles.output) ? '/dev/stdout' : file;
}

// Each of their functions takes a file first.
for (const calls of [fs, fs.promises] as Record<string, unknown>[]) {
  for (const [name, usual] of Object.entries(calls)) {
    if (typeof usual === 'function')
      calls[name] = (file: unknown, ...rest: unknown[]) => usual(deviceFor(file), ...rest);
  }
}

Object.assign(fs, {
  writeFile(file: unknown, text: unknown, ...rest: unknown[]) {
    const done = rest.at(-1) as (error: null) => void;
    fs.writeFileSync(file, text);
    process.nextTick(() => done(null));
  },
});

export default node satisfies GuestLibrary;
