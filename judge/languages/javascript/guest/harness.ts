/** Runs inside the sandbox, in the judge's realm. sandbox.ts calls these steps in order. */
import { type Branch, branchesOf, type LevelOrder } from '../../../problem/shapes/level-order.ts';
import { type Program, SOLUTION_FILE } from '../../../wasm/job.ts';
import { unknownPackageMessage } from '../sandbox/unknown-package.ts';
import { type Rotate, speedUpArrayEnds } from './array-ends.ts';
import { createConsole } from './console.ts';
import { encode } from './encode.ts';
import { type Callable, findSolution } from './find-solution.ts';
import { inspect, isError } from './inspect.ts';
import type { GuestLibrary } from './libraries/library.ts';

const MESSAGE_LIMIT = 2000;

let user: typeof globalThis;
let parseInUserRealm: (text: string) => unknown[];
let module: { exports: unknown };
const libraries: GuestLibrary[] = [];

let calling: Pick<Program, 'functionName' | 'trees' | 'answerIn'>;
let solution: Callable | undefined;
let args: unknown[];
let result: unknown;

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

function growTree(list: LevelOrder): Branch | null {
  const { globals } = libraries.find((library) => 'TreeNode' in library.globals)!;
  return (
    branchesOf(list, (value) => Reflect.construct(globals.TreeNode as Callable, [value]))[0] ?? null
  );
}

export default {
  install(global: typeof user, write: (text: string) => void, now: () => number, rotate: Rotate) {
    user = global;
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
  },

  choose(text: string, declared: unknown, solutionClass: unknown): boolean {
    calling = JSON.parse(text);
    solution = findSolution(calling.functionName, declared, solutionClass, module.exports);
    return solution !== undefined;
  },

  prepare(text: string): void {
    args = parseInUserRealm(text);
    for (const index of calling.trees) args[index] = growTree(args[index] as LevelOrder);
  },

  invoke(): void {
    result = Reflect.apply(solution!, undefined, args);
  },

  returned: (): string => encode(calling.answerIn === undefined ? result : args[calling.answerIn]),

  threw(thrown: unknown): string {
    try {
      if (!isError(thrown)) return JSON.stringify({ message: `Uncaught ${inspect(thrown, 500)}` });
      const message = `${thrown.name}: ${thrown.message}`.slice(0, MESSAGE_LIMIT);
      return JSON.stringify({ message, line: lineOf(String(thrown.stack)) });
    } catch {
      return JSON.stringify({ message: 'Uncaught value that throws when it is read' });
    }
  },
};

/** The innermost frame in the user's own file. */
function lineOf(stack: string): number | undefined {
  const marker = `${SOLUTION_FILE}:`;
  const at = stack.indexOf(marker);
  return at < 0 ? undefined : parseInt(stack.slice(at + marker.length, at + marker.length + 12));
}
