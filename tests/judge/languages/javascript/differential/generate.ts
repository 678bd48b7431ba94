import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { EXPRESSIONS, NEWER } from './expressions.ts';
import { STATEMENTS } from './statements.ts';

const DEPTH = 5;
const STATEMENT_COUNT = 6;

/** Errors are shown by their class, since engines word them differently. */
const SHARED = `const show = (x, depth) =>
  typeof x === 'string' ? '"' + x + '"' : typeof x === 'bigint' ? x + 'n' : Object.is(x, -0) ? '-0'
  : Object(x) !== x ? String(x) : x instanceof Error ? x.name : depth > 3 ? '…'
  : x instanceof Set || x instanceof Map ? 'of' + show([...x], depth)
  : (x.length ?? '') + '{' + Object.keys(x).map((key) => key + ':' + show(x[key], depth + 1)) + '}';
let lines, later;
const out = (...shown) => { for (const x of shown) lines.push(show(x, 0)); };
const run = (program) => {
  [lines, later] = [[], []];
  program(7, -3, 1, 'ab, Cab 12', 5n, [5, 2, 8, 2], Int32Array.of(4, -1, 7), { x: 1 }, new Set([2, 'a']), new Map([['x', 1], [2, 3]]));
  for (const read of later) out(read());
  return lines;
};
const walk = (depth, x) => (depth ? walk(depth - 1, x + 1) * 2 - depth : x);
function* upTo(end) { for (let x = 0; x < end; x++) yield x; }
class Base { #total; constructor(x) { this.#total = x; } add(x) { this.#total += x; return this; } get value() { return this.#total; } }
class Box extends Base { step = 2; add(x) { return super.add(x * this.step); } }`;

const VARIABLES = 'n, k, i, s, b, a, t, o, set, map';

const formsIn = (text) => text.split(/ ¦ |\n */);

const RULES = Object.fromEntries(
  Object.entries({ ...EXPRESSIONS, ...STATEMENTS, iterator: NEWER.iterator }).map(
    ([name, text]) => {
      const newer = 'union' in Set.prototype && name !== 'iterator' && NEWER[name];
      return [
        name,
        { simple: formsIn(text.split('\n')[0]), all: formsIn(newer ? `${text}\n${newer}` : text) },
      ];
    },
  ),
);

const NAMES = [...Object.keys(RULES), 'digits', 'jump'].sort((a, b) => b.length - a.length);
const HOLE = new RegExp(`#(${NAMES.join('|')})`, 'g');

/** The statements of the program with this number. Each stands alone, so any can be left out. */
export function generate(seed) {
  const random = xoroshiro128plus(seed);
  // The first numbers of neighbouring seeds are alike.
  for (let i = 0; i < 8; i++) random.next();
  const pick = (list) => list[uniformInt(random, 0, list.length - 1)];
  let labelCount = 0;

  function expand(name, depth, labels) {
    if (name === 'digits') return uniformInt(random, 1, pick([9, 99, 99_999]));
    if (name === 'jump')
      return `${pick(['continue', 'continue', 'break'])} ${pick(['', ...labels])};`;
    let form = pick(depth > 0 ? RULES[name].all : RULES[name].simple);
    // A jump cannot leave a function, which a plain statement may be inside of.
    if (name === 'statement') labels = [];
    if (name === 'loop') {
      form = form.replaceAll('@', `loop${labelCount++}`);
      labels = [...labels, ...form.match(/loop\w+(?=:)/g)];
    }
    const cost = name === 'body' || name === 'value' ? 0 : 1;
    return form.replace(HOLE, (_, inner) => expand(inner, depth - cost, labels));
  }
  return Array.from({ length: STATEMENT_COUNT }, () =>
    expand('statement', pick([3, 4, DEPTH]), []),
  );
}

function asFunction(statements) {
  const guarded = statements.map((one) => `try { ${one} } catch (error) { out(error); }`);
  return `function (${VARIABLES}) { var v;\n${guarded.join('\n')}\nout(${VARIABLES}); }`;
}

/** A function body that returns, for each program, everything that it showed. */
export const asBody = (programs) => `${SHARED}\nreturn [${programs.map(asFunction)}].map(run);`;
