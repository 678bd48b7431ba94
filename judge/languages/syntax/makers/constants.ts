/** Edits of a number, a string or a table of them. */
import type { Edit } from '../../edit.ts';
import { COSTS } from '../costs.ts';
import { type Outline, replacing } from '../outline.ts';
import { distinct } from '../phrases/phrase.ts';
import { type Node, sibling, valuesIn } from '../tree.ts';

const ALPHABETS = ['abcdefghijklmnopqrstuvwxyz', '0123456789', 'ACGT'];

const DIAGONALS = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

/** A number with its sign. */
const signed = (node: Node): Node =>
  node.parent!.is.unary && node.parent!.text === `-${node.text}` ? node.parent! : node;

function* numberEdits({ nodes, write, words }: Outline): Generator<Edit> {
  const kind = 'change-constant';
  const { infinity } = write;
  const numbers = nodes
    .filter(({ is, text }) => is.number || words.infinite.test(text))
    .map(signed);
  const written = distinct(numbers).map(({ text }) => text);
  for (const number of numbers) {
    // A power of ten is changed in its exponent.
    if (number.text === '10' && sibling(number, 1)?.text === '**') continue;
    const value = Number(number.text);
    const near = Number.isFinite(value)
      ? [value + 1, value - 1, -value]
      : [0, -1, number.text.startsWith('-') ? infinity : `-${infinity}`];
    const { is, binary } = number.parent!;
    const isAlone = !is.list && !is.access && !is.subscript && !is.binary;
    const far = [
      0,
      1,
      -1,
      ...(isAlone ? [infinity, `-${infinity}`] : []),
      ...(value > 4 ? [2 * value, 10 * value] : []),
    ];
    const choices: [unknown[], number][] = [
      [near, COSTS.number.near],
      [far, COSTS.number.far],
      [written, COSTS.number.written],
    ];
    for (const [others, cost] of choices)
      for (const other of others) yield replacing(number, `${other}`, kind, cost);
    if (binary?.operator.text.includes('='))
      yield replacing(number, write.quoted(number.text), kind, COSTS.number.quoted);
  }
}

function* stringEdits({ nodes, write }: Outline): Generator<Edit> {
  const kind = 'change-constant';
  const strings = nodes.filter(({ is, text }) => is.string && text.length < 40);
  for (const string of strings) {
    const inner = string.text.slice(1, -1);
    if (/^\d$/.test(inner)) yield replacing(string, inner, kind, COSTS.string.unquoted);
    const others = [
      ...distinct(strings).map(({ text }) => text),
      ...(/^[01]$/.test(inner) ? [write.quoted(`${1 - +inner}`)] : []),
    ];
    for (const text of others) yield replacing(string, text, kind, COSTS.string.other);
    const whole = ALPHABETS.find(
      (all) => inner.length >= all.length * 0.7 && [...inner].every((one) => all.includes(one)),
    );
    if (whole) yield replacing(string, write.quoted(whole), kind, COSTS.string.alphabet);
  }
}

export function* constants(outline: Outline): Generator<Edit> {
  yield* numberEdits(outline);
  yield* stringEdits(outline);
}

/** Below `small`, it may count letters. A table of more than `most` items would hardly fit. */
const LIMIT = { least: 20, small: 100, most: 1e7, letters: [128, 256] };

/** A number that was meant to be more than any value, length or count, and is not. */
export function* largerLimits({ nodes, write, spend }: Outline): Generator<Edit> {
  const { base, ifSmall } = COSTS.larger;
  const numbers = nodes.filter(({ is, text }) => is.number && +text >= LIMIT.least).map(signed);
  for (const { text } of distinct(numbers)) {
    spend(numbers.length);
    const places = numbers.filter((one) => one.text === text);
    const [size, sign] = [Math.abs(+text), text.startsWith('-') ? '-' : ''];
    const isSmall = size < LIMIT.small;
    const powers = [1, 3].map((more) => 10 ** (Math.round(Math.log10(size)) + more) + 1);
    const larger = isSmall ? LIMIT.letters : powers.filter((one) => one <= LIMIT.most + 1);
    for (const value of [write.infinity, ...larger])
      yield {
        kind: 'change-constant',
        splices: places.map(({ from, to }) => ({ from, to, text: sign + value })),
        lines: places.map(({ line }) => line),
        ...(places.length > 1 && { places: places.length }),
        cost: base + (isSmall ? ifSmall : 0),
      };
  }
}

/** A table of moves is nearly always symmetric, so what is missing can be told from what is there. */
export function* moveTables({ nodes }: Outline): Generator<Edit> {
  const kind = 'change-table';
  const { completed, corrected, shortened } = COSTS.table;
  for (const table of nodes.filter(({ is }) => is.list)) {
    const items = valuesIn(table);
    if (items.length < 1 || !items.every(({ text }) => /^[[({]?[-\d, ]+[\])}]?$/.test(text)))
      continue;
    const present = items.map(({ text }) => (text.match(/-?\d+/g) ?? []).map(Number));
    const mirrors = present
      .flatMap((move) => [move, move.toReversed()])
      .flatMap(([a, ...rest]) => [
        [a, ...rest],
        [-a, ...rest],
        [a, ...rest.map((b) => -b)],
        [-a, ...rest.map((b) => -b)],
      ]);
    const diagonals = present.length === 4 && present[0].length === 2 ? DIAGONALS : [];
    const isPresent = new Set(present.map(String));
    const written = (moves: number[][]) => [
      ...new Set(
        moves
          .filter((move) => !isPresent.has(`${move}`))
          .map((move) => items[0].text.replace(/-?\d.*\d|-?\d/, move.join(', '))),
      ),
    ];
    const missing = written(mirrors);
    const last = items.at(-1)!;
    for (const more of [missing, written(diagonals)])
      if (more.length > 0) yield replacing(last, [last.text, ...more].join(', '), kind, completed);
    for (const [at, item] of items.entries()) {
      if (missing.length <= 2)
        for (const text of missing) yield replacing(item, text, kind, corrected);
      if (at > 0) yield replacing({ ...item, from: items[at - 1].to }, '', kind, shortened);
    }
  }
}
