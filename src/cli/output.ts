import { fstatSync, writeFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { EXIT } from './exit.ts';

/** Node's stream does not notice when a file takes only a part of what is written. */
export function writeOutput(text: string): void {
  const { fd } = process.stdout;
  if (!fstatSync(fd).isFile()) return void process.stdout.write(text);
  try {
    writeFileSync(fd, text);
  } catch (error) {
    giveUp(error as NodeJS.ErrnoException);
  }
}

function giveUp({ errno = 0, message }: NodeJS.ErrnoException): never {
  const reason = getSystemErrorMap().get(errno)?.[1] ?? message;
  process.stderr.write(`frontier: Cannot write the output: ${reason}.\n`);
  process.exit(EXIT.refused);
}

/** A reader such as `head` may leave early. The work goes on, as the exit status depends on it. */
export function watchOutput(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') giveUp(error);
  });
  // There is nowhere left to report this.
  process.stderr.on('error', () => {});
}

/** Settles at the first write that finds no reader. */
export const readerLeft = (): Promise<unknown> =>
  new Promise((resolve) => process.stdout.once('error', resolve));
