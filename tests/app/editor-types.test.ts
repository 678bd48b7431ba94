import { TypeScriptWorker } from 'monaco-editor/languages/features/typescript/tsWorker';
import { expect, test } from 'vitest';
import { LIBRARIES } from '../../judge/languages/javascript/sandbox/libraries.ts';
import { COMPILER_OPTIONS } from '../../src/app/editor/compiler-options.ts';
import { sandboxTypes } from '../../src/app/editor/sandbox-types.ts';
import { inSandbox } from '../judge/languages/javascript/both-engines.ts';
import { oneCaseRunner, openPool } from '../support/judging.ts';

const pool = openPool();

/** Relics and the engine's own extras, which no solution should lean on. */
const NOT_STANDARD = /^Set\.groupBy|\.(fileName|(line|column)Number|toGMTString|[gs]etYear)$/;

const FILE = 'file:///solution.ts';
const model = {
  uri: { path: '/solution.ts', toString: () => FILE },
  version: 0,
  text: '',
  getValue: () => model.text,
};
const worker = new TypeScriptWorker(
  { getMirrorModels: () => [model] },
  {
    compilerOptions: COMPILER_OPTIONS,
    extraLibs: Object.fromEntries(
      sandboxTypes.map(({ filePath, content }) => [filePath, { content, version: 1 }]),
    ),
  },
);

/** The lines that the editor's own worker marks red. */
async function redLines(text) {
  Object.assign(model, { text, version: model.version + 1 });
  const marks = [
    ...(await worker.getSyntacticDiagnostics(FILE)),
    ...(await worker.getSemanticDiagnostics(FILE)),
  ];
  return marks.map(({ start }) => text.split('\n')[text.slice(0, start).split('\n').length - 1]);
}

test.each(sandboxTypes.slice(0, 2))('$filePath has no error of its own', async ({ filePath }) => {
  const marks = await worker.getSemanticDiagnostics(filePath);
  // lodash has a global of its own, which a module may not use. Ours comes first, and wins.
  const messages = marks.map(({ messageText }) => messageText);
  expect(messages.filter((message) => !/redeclare.*'_'/.test(message))).toEqual([]);
});

test('every global of the sandbox has a type, and so has each of its members', async () => {
  const paths = await inSandbox(
    pool,
    `const isPublic = (name) => !/^(_.|constructor$|prototype$|length$|name$|caller$|arguments$)/.test(name);
    const membersOf = (path, value) => Object.getOwnPropertyNames(Object(value)).filter(isPublic).map((name) => path + '.' + name);
    const made = { 'new Queue()': new Queue(), 'new Deque()': new Deque(), 'new PriorityQueue(() => 0)': new PriorityQueue(() => 0) };
    return [
      ...Object.getOwnPropertyNames(globalThis).filter((name) => !/^(main|global|globalThis)$/.test(name)).flatMap((name) => [
        name,
        ...(/PriorityQueue/.test(name) ? [] : membersOf(name, globalThis[name])),
        ...(/Queue|Deque/.test(name) ? [] : membersOf(name + '.prototype', globalThis[name]?.prototype)),
      ]),
      ...membersOf('Int8Array.prototype', Object.getPrototypeOf(Int8Array.prototype)),
      ...Object.entries(made).flatMap(([path, value]) => membersOf(path, Object.getPrototypeOf(value))),
      ...membersOf('assert', require('assert')),
    ];`,
  );
  const supplied = Object.values(LIBRARIES).flatMap(({ globals }) => globals);
  expect(paths.length).toBeGreaterThan(500);
  const uses = [...paths.filter((path) => !NOT_STANDARD.test(path)), ...supplied, 'global'].map(
    (path) => `void ${path};`,
  );
  expect(await redLines(["import assert from 'assert';", ...uses].join('\n'))).toEqual([]);
});

test('every global and module that is declared is in the sandbox', async () => {
  const declared = (pattern) =>
    sandboxTypes
      .slice(0, 2)
      .flatMap(({ content }) => [...content.matchAll(pattern)].map(([, name]) => name));
  const libraries = Object.values(LIBRARIES);
  const present = [
    ...libraries.flatMap(({ globals }) => globals),
    ...(await inSandbox(pool, 'return Object.getOwnPropertyNames(globalThis)')),
  ];
  expect(present).toEqual(
    expect.arrayContaining(declared(/^declare (?:const|function|class) (\w+)/gm)),
  );
  const isKnown = (name) =>
    libraries.some(({ packages }) => packages.test(name.replace('*', 'sum')));
  expect(declared(/^declare module '(.+?)'/gm).filter((name) => !isKnown(name))).toEqual([]);
});

test.each([
  "import assert from 'node:assert'; import { strictEqual } from 'assert/strict'; assert.equal(1, 1); strictEqual(1, 1);",
  "import range from 'lodash/range'; import sum from 'lodash.sum'; import { max } from 'lodash-es'; max([sum(range(2))]);",
  "import _, { min } from 'lodash'; import { Deque, MinPriorityQueue } from 'datastructures-js'; new Deque<number>([min(_.range(2))]); new MinPriorityQueue();",
  "import { AvlTree, Queue } from 'datastructures-js'; import { Trie } from '@datastructures-js/trie'; new AvlTree<number>((a, b) => a - b).insert(1).ceil(0)!.getValue(); new Trie().insert('a'); new Queue();",
  'const size: number = new Set([1]).union(new Set([2])).size;',
  'const list: number[] = [1].values().map((n) => n).take(1).toArray();',
  'const first: number = MinPriorityQueue.from([[1, 2]]).front().element;',
  "const q = new MinPriorityQueue<string>(); q.enqueue('a', 1); const s: string = q.dequeue().element;",
  'const q = new MaxPriorityQueue<number>(); let n = q.enqueue(1).dequeue(); n = n + 1;',
  'const q: MinPriorityQueue<number[]> = new MinPriorityQueue({ priority: (p: number[]) => p[0] }); q.enqueue([1]).dequeue().priority;',
  'const q = new MinPriorityQueue({ priority: ([cost]) => cost }); q.enqueue([1, 2]).dequeue().element[1];',
  'const q: PriorityQueue<number> = new PriorityQueue({ compare: (a, b) => a - b }); [...q.push(1)];',
  "import { PriorityQueue, type ICompare } from '@datastructures-js/priority-queue'; const by: ICompare<number> = (a, b) => a - b; class Mine extends PriorityQueue<number> {} new Mine(by).size();",
  'class Queue { own = 1 } new Queue().own; if (require.main === module || import.meta.main) console.log(1);',
])('what runs is not marked: %s', async (code) => {
  const source = `${code}\nfunction openLock(): number { return 2; }`;
  expect(await oneCaseRunner(pool)(source, { language: 'ts' })).toMatchObject({
    verdict: 'accepted',
  });
  expect(await redLines(source)).toEqual([]);
});

test.each([
  "fetch('');",
  'Array.fromAsync([]);',
  "import net from 'node:net';",
  'new MinPriorityQueue().peek();',
  "new Queue<number>().enqueue('a');",
  '_.summ([]);',
])('what does not run or fit is marked: %s', async (code) => {
  expect(await redLines(code)).toEqual([code]);
});
