/** Runs inside the sandbox, in the judge's realm. sandbox.ts calls these steps in order. */
import {
  type Calling,
  namesIn,
  type StdioCalling,
  type Surroundings,
} from '../../../problem/calling.ts';
import type { Operations } from '../../../problem/operations.ts';
import { SOLUTION_FILE } from '../sandbox/solution-file.ts';
import { unknownPackageMessage } from '../sandbox/unknown-package.ts';
import { type Rotate, speedUpArrayEnds } from './array-ends.ts';
import { type Call, callClass, callCodec, callFunction } from './callings.ts';
import { createConsole } from './console.ts';
import { type Callable, findClass, findSolution } from './find-solution.ts';
import { inspect, isError } from './inspect.ts';
import type { GuestLibrary, Streams } from './libraries/library.ts';
import type { NodeClasses } from './nodes.ts';
import { requireAmong } from './own-modules.ts';

const MESSAGE_LIMIT = 2000;

let user: typeof globalThis;
let parseInUserRealm: (text: string) => unknown[];
let module: { exports: unknown };
const libraries: GuestLibrary[] = [];

let host: { write(text: string): void; now(): number; exit(status: number): never };
let calling: Calling;
let solutions: (Callable | undefined)[];
let call: Call;

/** Configurable, so that the user's own declaration of the same name wins. */
function provide(globals: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(globals)) {
    Object.defineProperty(user, name, { value, writable: true, configurable: true });
  }
}

function require(name: string): unknown {
  const parts = libraries.map((library) => library.require?.(name)).filter(Boolean);
  if (parts.length === 0) throw new user.Error(unknownPackageMessage(name));
  return parts.length === 1 ? parts[0] : Object.assign(new user.Object(), ...parts);
}

const LOG_ONLY: Streams = {
  print: (text) => host.write(text),
  log: (text) => host.write(text),
  exit() {
    throw new user.Error('There is no process to end. Return the answer.');
  },
  // As with any promise that nothing waits for.
  fail() {},
};

/** What the program prints is its answer, and only what it says on standard error is a log. */
function openStreams(input: string, surroundings?: Surroundings): Call {
  const files = { ...(calling as StdioCalling).files, ...surroundings?.files };
  if (Object.keys(files).length > 0) provide({ require: requireAmong(files, user, require) });
  const output: string[] = [];
  const print = (text: string) => void output.push(text);
  const { error, warn, trace, assert } = createConsole(host.write, host.now);
  provide({ console: { ...createConsole(print, host.now), error, warn, trace, assert } });
  let failure: { error: unknown } | undefined;
  const fail = (error: unknown) => void (failure ??= { error });
  for (const library of libraries)
    library.connect?.({
      ...surroundings,
      files,
      input,
      print,
      log: host.write,
      exit: host.exit,
      fail,
    });
  return {
    invoke() {
      if (failure) throw failure.error;
    },
    answer: () => JSON.stringify(output.join('')),
  };
}

export default {
  install(
    global: typeof user,
    write: (text: string) => void,
    now: () => number,
    rotate: Rotate,
    exit: typeof host.exit,
  ) {
    user = global;
    host = { write, now, exit };
    parseInUserRealm = user.JSON.parse;
    module = Object.assign(new user.Object(), { exports: new user.Object() });
    provide({
      console: createConsole(write, now),
      performance: { now: () => now() },
      queueMicrotask: (task: () => void) => void Promise.resolve().then(task),
      global: user,
      module,
      exports: module.exports,
      require,
    });
    speedUpArrayEnds(user.Array.prototype, rotate);
  },

  addLibrary(library: GuestLibrary): void {
    libraries.push(library);
    provide(library.globals);
    library.connect?.(LOG_ONLY);
  },

  /** Says whether the program defines what is to be called. */
  choose(text: string, solutionClass: unknown, ...declared: unknown[]): boolean {
    calling = JSON.parse(text);
    if (calling.kind === 'stdio') return true;
    solutions =
      calling.kind === 'class'
        ? [findClass(calling.name, declared[0], module.exports)]
        : namesIn(calling).map((name, at) =>
            findSolution(name, declared[at], solutionClass, module.exports),
          );
    return solutions.every(Boolean);
  },

  prepare(text: string): void {
    const values = parseInUserRealm(text);
    const classes = libraries.find(({ globals }) => globals.TreeNode)
      ?.globals as unknown as NodeClasses;
    if (calling.kind === 'stdio') call = openStreams(...(values as [string]));
    else if (calling.kind === 'class')
      call = callClass(calling, solutions[0]!, values as Operations, classes);
    else if (calling.inverse) call = callCodec(calling, solutions as Callable[], values, classes);
    else call = callFunction(calling, solutions[0]!, values, classes);
  },

  invoke: (): void => call.invoke(),

  idle: (): boolean => libraries.some((library) => library.idle?.()),

  returned: (): string => call.answer(),

  threw(thrown: unknown): string {
    try {
      if (!isError(thrown))
        return JSON.stringify({ error: 'Uncaught', message: `Uncaught ${inspect(thrown, 500)}` });
      const message = `${thrown.name}: ${thrown.message}`.slice(0, MESSAGE_LIMIT);
      return JSON.stringify({
        error: `${thrown.name}`,
        message,
        line: lineOf(String(thrown.stack)),
      });
    } catch {
      return JSON.stringify({
        error: 'Uncaught',
        message: 'Uncaught value that throws when it is read',
      });
    }
  },
};

/** The innermost frame in the user's own file. */
function lineOf(stack: string): number | undefined {
  const marker = `${SOLUTION_FILE}:`;
  const at = stack.indexOf(marker);
  return at < 0 ? undefined : parseInt(stack.slice(at + marker.length, at + marker.length + 12));
}
