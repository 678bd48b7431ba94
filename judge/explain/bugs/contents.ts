/** Facts about what a list, a text, a grid or a tree holds. */
import type { Json } from '../../base/json.ts';
import type { Shape } from '../../problem/shapes/shape.ts';
import { asList, commonest, countsOf, type Example, type Fact, shown, type Term } from './fact.ts';

/** A fact about the items of one parameter. Its words follow that parameter's name. */
interface OfItems extends Omit<Fact, 'holds'> {
  holds(items: Json[], example: Example): boolean;
}

const repeats = (items: Json[]): boolean => new Set(items.map(shown)).size < items.length;

const isInOrder = (items: Json[]): boolean =>
  items.every((value, at) => at === 0 || items[at - 1]! <= value!);

const isNegative = (value: Json): boolean => typeof value === 'number' && value < 0;

const holding = (
  what: string,
  complexity: number,
  is: (item: Json) => boolean,
  times = 1,
): OfItems => ({
  text: `holds ${what}`,
  complexity,
  holds: (items) => items.filter(is).length >= times,
});

const REPEATS: OfItems = {
  text: 'holds the same item twice',
  otherwise: 'holds no item twice',
  complexity: 0.7,
  holds: repeats,
};

const OF_NUMBERS = [
  holding('a negative number', 0.7, isNegative),
  holding('two or more negative numbers', 1, isNegative, 2),
  holding('two or more zeros', 1, (value) => value === 0, 2),
  holding(
    'the least or the greatest 32-bit number',
    0.8,
    (value) => value === -(2 ** 31) || value === 2 ** 31 - 1,
  ),
  {
    text: 'holds only negative numbers',
    complexity: 0.8,
    holds: (items: Json[]) => items.length > 0 && items.every(isNegative),
  },
];

const OF_TEXT = [
  holding('a capital letter', 0.8, (item) => /[A-Z]/.test(item as string)),
  holding('a digit', 0.8, (item) => /\d/.test(item as string)),
  holding('something other than letters and digits', 0.8, (item) =>
    /[^a-z\d]/i.test(item as string),
  ),
];

/** Whether one starts `gap` after another ends. */
function follows(intervals: number[][], gap: number): boolean {
  const starts = countsOf(intervals.map(([start]) => start));
  return intervals.some(
    ([start, end]) => (starts.get(end + gap) ?? 0) > Number(start === end + gap),
  );
}

const nests = (intervals: number[][]): boolean =>
  intervals
    .toSorted((a, b) => a[0] - b[0] || b[1] - a[1])
    .some(([, end], at, all) => at > 0 && end <= all[at - 1][1]);

const ofIntervals = (text: string, holds: (intervals: number[][]) => boolean): OfItems => ({
  text,
  complexity: 0.9,
  holds: (items) => holds(items as number[][]),
});

const OF_INTERVALS = [
  ofIntervals('has an interval that starts where another ends', (all) => follows(all, 0)),
  ofIntervals('has an interval that starts 1 after another ends', (all) => follows(all, 1)),
  ofIntervals('has an interval that lies within another', nests),
  ofIntervals('is not in order of start', (all) => !isInOrder(all.map(([start]) => start))),
];

function ofGrid(failing: Json[][]): OfItems[] {
  const cellsOf = (rows: Json[]) => rows.flatMap((row) => [...asList(row)]);
  return [
    {
      text: 'is square',
      otherwise: 'is not square',
      complexity: 0,
      holds: (rows) => rows.length === asList(rows[0]).length,
    },
    ...commonest(failing.flatMap(cellsOf)).map((value) => ({
      text: `has a ${shown(value)}`,
      otherwise: `has no ${shown(value)}`,
      complexity: 0.7,
      holds: (rows: Json[]) => cellsOf(rows).includes(value),
    })),
  ];
}

const HOLDS_EMPTY = holding('an empty list', 0.5, (item) => asList(item).length === 0);

/** `fields` names the values in a row, where they have names. */
function ofRows(fields: string[]): OfItems[] {
  const pairsOf = (items: Json[]) => items.map((one) => asList(one).slice(0, 2));
  return [
    REPEATS,
    HOLDS_EMPTY,
    {
      text: 'has an item whose first two values are equal',
      complexity: 1,
      holds: (items) => pairsOf(items).some(([a, b]) => b !== undefined && a === b),
    },
    {
      text: 'has two items that begin with the same two values',
      complexity: 1.3,
      holds: (items) => repeats(pairsOf(items)),
    },
    ...fields.map((field, place) => ({
      text: `has an item whose \`${field}\` is 0`,
      complexity: 1.2,
      holds: (items: Json[]) => items.some((one) => asList(one)[place] === 0),
    })),
    ...(fields.join() === 'start,end' ? OF_INTERVALS : []),
  ];
}

/** `others` are the other parameters. Only for a list can a condition be written, on the parameter `at`. */
function ofValues(failing: Json[][], others: Term[], at?: number): OfItems[] {
  const containing = (
    text: string,
    complexity: number,
    of: Term['of'],
    code?: Fact['code'],
  ): OfItems => ({
    text: `holds ${text}`,
    otherwise: `does not hold ${text}`,
    complexity,
    holds: (items, example) => items.includes(of(example)!),
    code:
      at !== undefined && code
        ? (write, params) => write.contains(params[at], code(write, params))
        : undefined,
  });
  return [
    REPEATS,
    ...OF_NUMBERS,
    ...commonest(failing.flat()).map((value) =>
      containing(
        shown(value),
        1,
        () => value,
        (write) => write.literal(value),
      ),
    ),
    ...others.map(({ text, of, code }) => containing(text, 0.3, of, code)),
  ];
}

const IN_ORDER: OfItems = {
  text: 'is in order',
  otherwise: 'is not in order',
  complexity: 1,
  holds: isInOrder,
};

function ofShape(shape: Shape, at: number, failing: () => Json[][], others: Term[]): OfItems[] {
  switch (shape.kind) {
    case 'grid':
      return ofGrid(failing());
    case 'tree':
      return ofValues(failing(), others);
    case 'text':
      return [...ofValues(failing(), others), IN_ORDER, ...OF_TEXT];
    case 'chain':
      return [...ofValues(failing(), others), IN_ORDER];
    case 'list':
      if (shape.item.kind === 'tuple') return ofRows(Object.keys(shape.item.fields));
      if (shape.item.kind === 'list') return ofRows([]);
      if (shape.item.kind === 'chain') return [HOLDS_EMPTY];
      return [...ofValues(failing(), others, at), IN_ORDER];
    default:
      return [];
  }
}

export function aboutContents(
  name: string,
  shape: Shape,
  at: number,
  failing: Example[],
  terms: Term[],
): Fact[] {
  const itemsOf = ({ args }: Example) =>
    [...asList(args[at])].filter((item) => shape.kind !== 'tree' || item !== null);
  const others = terms.filter(({ text }) => text.startsWith('`') && text !== `\`${name}\``);
  return ofShape(shape, at, () => failing.map(itemsOf), others).map(
    ({ text, otherwise, holds, ...rest }) => ({
      ...rest,
      text: `\`${name}\` ${text}`,
      otherwise: otherwise && `\`${name}\` ${otherwise}`,
      holds: (example) => holds(itemsOf(example), example),
    }),
  );
}
