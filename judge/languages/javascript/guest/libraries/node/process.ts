import { Emitter } from './events.ts';
import { later, readAll, sink, Source, streams } from './streams.ts';

const nanoseconds = (): number => Math.floor(performance.now() * 1e6);

function hrtime([seconds, rest] = [0, 0]): number[] {
  const passed = nanoseconds() - seconds * 1e9 - rest;
  return [Math.floor(passed / 1e9), passed % 1e9];
}

let isEnding = false;

/** As Node does when nothing is left to run, or when it is told to. Gives the status. */
export function end(): number {
  if (!isEnding) {
    isEnding = true;
    process.emit('exit', process.exitCode ?? 0);
  }
  return process.exitCode ?? 0;
}

export const process = Object.assign(new Emitter(), {
  argv: [] as string[],
  argv0: 'node',
  execPath: 'node',
  // To get a deep stack, programs start themselves again unless they find one of these two.
  execArgv: ['--stack-size=120000'],
  send: () => true,
  env: {},
  platform: 'linux',
  exitCode: undefined as number | undefined,
  stdin: Object.assign(new Source(() => readAll() || undefined, 'data', 'end'), { fd: 0 }),
  stdout: Object.assign(
    sink((text) => streams.print(text)),
    { fd: 1 },
  ),
  stderr: Object.assign(
    sink((text) => streams.log(text)),
    { fd: 2 },
  ),
  exit(status?: number): never {
    process.exitCode = status ?? process.exitCode;
    return streams.exit(end());
  },
  nextTick: (task: (...values: unknown[]) => void, ...values: unknown[]) =>
    later(() => task(...values)),
  cwd: () => '/',
  hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
  uptime: () => nanoseconds() / 1e9,
  cpuUsage: () => ({ user: Math.floor(nanoseconds() / 1000), system: 0 }),
  /** A program cannot see its memory here. */
  memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0, external: 0, arrayBuffers: 0 }),
});
