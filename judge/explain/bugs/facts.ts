/** Simple things that can be true of a case, found from its shapes. */
import type { Json } from '../../base/json.ts';
import type { Writer } from '../../languages/edit.ts';
import { type Calling, fieldsOf } from '../../problem/calling.ts';
import type { Layout } from '../../problem/layout/layout.ts';
import { readInput } from '../../problem/layout/read.ts';
import { list, type Shape } from '../../problem/shapes/shape.ts';
import { aboutContents } from './contents.ts';
import { commonest, type Example, type Fact, shown, type Term } from './fact.ts';

function termsOf(name: string, shape: Shape, at: number): Term[] {
  const term = (
    text: string,
    complexity: number,
    read: (value: never) => Json | undefined,
    code?: (write: Writer, param: string) => string,
  ): Term => ({
    text,
    complexity,
    of: ({ args }) => read(args[at] as never),
    code: code && !('as' in shape) ? (write, params) => code(write, params[at]) : undefined,
  });
  const whole = term(
    `\`${name}\``,
    0,
    (value) => value,
    (_, param) => param,
  );
  const length = (words: string) =>
    term(
      `${words} \`${name}\``,
      0,
      (items: Json[]) => items.length,
      shape.kind === 'chain' || shape.kind === 'tree'
        ? undefined
        : (write, param) => write.length(param),
    );
  switch (shape.kind) {
    case 'int':
    case 'float':
    case 'boolean':
    case 'choice':
      return [whole];
    case 'text':
      return [whole, length('the length of')];
    case 'grid':
      return [
        length('the number of rows in'),
        term(
          `the number of columns in \`${name}\``,
          0,
          (rows: Json[][]) => rows[0]?.length,
          (write, param) => write.length(`${param}[0]`),
        ),
        term(
          `the top left cell of \`${name}\``,
          0.5,
          (rows: Json[][]) => rows[0]?.[0],
          (_, param) => `${param}[0][0]`,
        ),
        term(
          `the bottom right cell of \`${name}\``,
          0.5,
          (rows: Json[][]) => rows.at(-1)?.at(-1),
          (write, param) => write.last(write.last(param)),
        ),
      ];
    case 'tuple':
      return [whole];
    case 'list':
      if (shape.item.kind !== 'int') return [length('the length of')];
      return [
        length('the length of'),
        term(
          `the first item of \`${name}\``,
          1,
          (items: Json[]) => items[0],
          (_, param) => `${param}[0]`,
        ),
        term(
          `the last item of \`${name}\``,
          1,
          (items: Json[]) => items.at(-1),
          (write, param) => write.last(param),
        ),
      ];
    case 'chain':
    case 'graph':
      return [length('the number of nodes in')];
    case 'tree':
      return [
        term(
          `the number of nodes in \`${name}\``,
          0,
          (items: Json[]) => items.filter((value) => value !== null).length,
        ),
      ];
    default:
      return [];
  }
}

const isSame = (a: Json | undefined, b: Json | undefined): boolean =>
  a === b || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b));

/** That a number is past this says only that the case is not trivial. */
const TRIVIAL = 3;

function aboutOne({ text, of, complexity, code }: Term, failing: Example[]): Fact[] {
  const values = failing.map(of);
  const numbers = values.filter((value) => typeof value === 'number');
  const facts = commonest(values).map((value): Fact => ({
    text: `${text} is ${shown(value)}`,
    otherwise: `${text} is not ${shown(value)}`,
    subject: text,
    isValue: true,
    holds: (example) => isSame(of(example), value),
    complexity: complexity + (value === 0 || value === 1 ? 0 : 0.5),
    code: code && ((write, params) => write.equals(code(write, params), write.literal(value))),
  }));
  if (numbers.length === 0) return facts;
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  const numeric = (
    words: string,
    holds: (value: number) => boolean,
    more: number,
    tells?: Fact['tells'],
  ): Fact => ({
    text: `${text} is ${words}`,
    subject: text,
    tells,
    holds: (example) => typeof of(example) === 'number' && holds(of(example) as number),
    complexity: complexity + more,
  });
  return [
    ...facts,
    numeric(
      `at least ${least}`,
      (value) => value >= least,
      1.5,
      least > TRIVIAL ? 'little' : 'nothing',
    ),
    numeric(`at most ${most}`, (value) => value <= most, 1.5, 'little'),
    numeric('negative', (value) => value < 0, 0.5),
    numeric('odd', (value) => Math.abs(value % 2) === 1, 1, 'little'),
    numeric('even', (value) => value % 2 === 0, 1, 'little'),
  ];
}

function aboutTwo(a: Term, b: Term): Fact[] {
  const complexity = a.complexity + b.complexity + 0.3;
  const less = (x: Term, y: Term): Fact => ({
    text: `${x.text} is less than ${y.text}`,
    holds: (example) =>
      typeof x.of(example) === 'number' &&
      typeof y.of(example) === 'number' &&
      x.of(example)! < y.of(example)!,
    complexity: complexity + 0.5,
    tells: 'little',
  });
  return [
    {
      text: `${a.text} equals ${b.text}`,
      otherwise: `${a.text} differs from ${b.text}`,
      holds: (example) => isSame(a.of(example), b.of(example)),
      complexity,
      code:
        a.code &&
        b.code &&
        ((write, params) => write.equals(a.code!(write, params), b.code!(write, params))),
    },
    less(a, b),
    less(b, a),
  ];
}

function aboutFields(fields: [string, Shape][], failing: Example[], impossible?: Json): Fact[] {
  const terms = fields.flatMap(([name, shape], at) => termsOf(name, shape, at));
  const answers: Term[] = [
    { text: 'the expected answer', of: ({ expected }) => expected, complexity: 0.2 },
    {
      text: 'the length of the expected answer',
      of: ({ expected }) => (Array.isArray(expected) ? expected.length : undefined),
      complexity: 0.8,
    },
  ];
  const unsolvable: Fact = {
    text: 'the case has no solution',
    otherwise: 'the case has a solution',
    holds: ({ expected }) => isSame(expected, impossible),
    complexity: 0,
  };
  const facts = [
    ...(impossible === undefined ? [] : [unsolvable]),
    ...[...terms, ...answers].flatMap((term) => aboutOne(term, failing)),
    ...commonest(failing.flatMap(({ expected }) => (Array.isArray(expected) ? expected : []))).map(
      (value): Fact => ({
        text: `the expected answer holds ${shown(value)}`,
        holds: ({ expected }) =>
          Array.isArray(expected) && expected.some((item) => isSame(item, value)),
        complexity: 1,
        tells: 'little',
      }),
    ),
    ...terms.map(({ text, of, complexity }): Fact => ({
      text: `the expected answer equals ${text}`,
      holds: (example) => isSame(of(example), example.expected),
      complexity: complexity + 0.5,
    })),
    ...terms.flatMap((a, at) => terms.slice(at + 1).flatMap((b) => aboutTwo(a, b))),
    ...fields.flatMap(([name, shape], at) => aboutContents(name, shape, at, failing, terms)),
  ];
  const opposites = facts.flatMap(({ otherwise, subject, holds, complexity, code }): Fact | [] =>
    otherwise
      ? {
          text: otherwise,
          subject,
          holds: (example) => !holds(example),
          complexity: complexity + 0.2,
          // That something is not one value says too little of what it is.
          tells: subject ? 'nothing' : 'little',
          code: code && ((write, params) => write.negation(code(write, params))),
        }
      : [],
  );
  return [...facts, ...opposites];
}

/** About the numbers and lists outside its rows. That the text holds some digit explains nothing. */
function aboutLayout(layout: Layout, failing: Example[], impossible?: Json): Fact[] {
  const fields = layout.parts.flatMap((part): [string, Shape][] => {
    if (part.kind !== 'one' && part.kind !== 'list') return [];
    const { shape } = layout.fields[part.name];
    if (shape.kind === 'int' && !shape.range.every(Number.isSafeInteger)) return [];
    return [[part.name, part.kind === 'list' ? list(shape) : shape]];
  });
  const read = new WeakMap<Example, Example>();
  function valuesOf(example: Example): Example {
    if (!read.has(example)) {
      const values = readInput(layout, example.args[0] as string);
      read.set(example, { ...example, args: fields.map(([name]) => values[name] as Json) });
    }
    return read.get(example)!;
  }
  // The program reads these under names of its own, so no condition can be written for it.
  return aboutFields(fields, failing.map(valuesOf), impossible).map((fact) => ({
    ...fact,
    holds: (example) => fact.holds(valuesOf(example)),
    code: undefined,
  }));
}

/** `impossible` is the answer that means "it cannot be done". Constants are taken from the failing cases. */
export function factsAbout(calling: Calling, failing: Example[], impossible?: Json): Fact[] {
  return calling.kind === 'stdio' && calling.layout
    ? aboutLayout(calling.layout, failing, impossible)
    : aboutFields(Object.entries(fieldsOf(calling)), failing, impossible);
}
