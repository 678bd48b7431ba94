/** Wrong programs for climbing-stairs, each large in its own way. No small edit repairs them. */
import { SOURCE_LIMIT } from '../../judge/base/limits.ts';

const times = (count, make, joint = '\n') =>
  Array.from({ length: count }, (_, at) => make(at)).join(joint);

/** As many parts as the limit has room for. */
function filled(make, joint = '\n') {
  const parts = [];
  for (let room = SOURCE_LIMIT - 500; room > 0; room -= parts.at(-1).length + joint.length)
    parts.push(`${make(parts.length)}`);
  return parts.join(joint);
}

const js = (body, top = '') =>
  `${top}\nfunction climbStairs(n) {\nlet a = n, b = 1;\n${body}\nreturn n < 4 ? n : a % 7;\n}`;

const py = (body, top = '') =>
  `${top}\ndef climbStairs(n):\n a, b = n, 1\n${body.replace(/^/gm, ' ')}\n return n if n < 4 else a % 7`;

const inBraces = {
  '2,000 lines, each with a variable': () =>
    js(times(2000, (i) => `let v${i} = ${i ? `v${i - 1}` : 'n'} + ${i % 9};`)),
  '2,000 lines of conditions': () =>
    js(times(2000, (i) => `if (a > ${i} && b < n) a = a + b - ${i % 5};`)),
  '100 lines, each with a variable and a test': () =>
    js(times(100, (i) => `let v${i} = a + ${i}; if (v${i} > b) b = v${i} - n;`)),
  'one function up to the limit': () => js(filled((i) => `if (a > ${i}) a = a + b;`)),
  'small functions up to the limit': () =>
    js(
      'a = f1(a);',
      filled((i) => `function f${i}(x) { return x + ${i}; }`),
    ),
  'one line up to the limit': () => js(filled((i) => `a=a+${i % 9};`, '')),
  'a list up to the limit': () => js('a += t[n];', `const t = [${filled((i) => i % 97, ',')}];`),
  'a string up to the limit': () => js(`a += '${filled(() => 'ab ', '')}'.length;`),
  'blocks 300 deep': () =>
    js(`${times(300, (i) => `if (a < ${i + 99}) { a += b;`)}${'}'.repeat(300)}`),
  'a sum of 1,000 terms': () => js(`a = ${times(1000, (i) => (i % 2 ? 'a' : i), ' + ')};`),
};

const indented = {
  '2,000 lines, each with a variable': () =>
    py(times(2000, (i) => `v${i} = ${i ? `v${i - 1}` : 'n'} + ${i % 9}`)),
  '2,000 lines of conditions': () =>
    py(times(2000, (i) => `if a > ${i} and b < n: a = a + b - ${i % 5}`)),
  '100 lines, each with a variable and a test': () =>
    py(times(100, (i) => `v${i} = a + ${i}\nif v${i} > b: b = v${i} - n`)),
  'one function up to the limit': () => py(times(9000, (i) => `if a > ${i}: a = a + b - 1`)),
  'small functions up to the limit': () =>
    py(
      'a = f1(a)',
      filled((i) => `def f${i}(x): return x + ${i}`),
    ),
  'one line up to the limit': () => py(filled((i) => `a=a+${i % 9}`, ';')),
  'a list up to the limit': () => py('a += t[n]', `t = [${filled((i) => i % 97, ',')}]`),
  'a string up to the limit': () => py(`a += len('${filled(() => 'ab ', '')}')`),
  'blocks 90 deep': () =>
    py(times(90, (i) => `${' '.repeat(i)}if a < ${i + 99}:\n${' '.repeat(i + 1)}a += b`)),
  'a sum of 1,000 terms': () => py(`a = ${times(1000, (i) => (i % 2 ? 'a' : i), ' + ')}`),
};

/** By language and name, each a function that makes the source. */
export const LARGE_SOURCES = { js: inBraces, ts: inBraces, py: indented };
