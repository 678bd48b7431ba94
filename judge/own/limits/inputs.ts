/** Checks and makes up whole cases by all that the limits say, which is more than shapes can hold. */
import type { Json } from '../../base/json.ts';
import { createRandom, type Random } from '../../base/random.ts';
import { times } from '../../base/sequences.ts';
import { checkShapes, smallerByShape } from '../../problem/arguments.ts';
import type { Calling, Signature } from '../../problem/calling.ts';
import type { Layout } from '../../problem/layout/layout.ts';
import type { Operations } from '../../problem/operations.ts';
import { interleave } from '../../problem/shapes/cuts.ts';
import { sampleArgs, type Scale } from '../../problem/shapes/sample.ts';
import { examplesOf } from '../examples.ts';
import { layoutTextOf, type OwnProblem } from '../format.ts';
import { laidOutInputs } from '../layout/inputs.ts';
import { readCalling, readSignature } from '../signature.ts';
import { fit } from './fit.ts';
import { largestCalling, type Resize, sizesOfCase } from './largest.ts';
import { holds, placesOfRule, type Rule, type Values } from './rules.ts';

export interface Unread {
  line: string;
  /** It may be `broken` by an example, or `seldom-met` by cases that are made up. */
  why: 'not-understood' | 'broken' | 'seldom-met';
}

export interface LargestInput {
  title: string;
  sizes: string[];
  args: Json[];
}

export interface Inputs {
  calling: Calling;
  /** One that has no flaw. */
  layout?: Layout;
  /** Why a layout cannot be used. Nothing may then be made up. */
  flaw?: string;
  /** The first limit that `args` break, as a sentence. */
  check(args: Json[]): string | undefined;
  /** They may still break a limit. */
  sample(random: Random, scale: Scale): Json[];
  /** A few of the greatest size, of which the same holds. */
  largest(): Iterable<LargestInput>;
  /** A random one of chosen lengths, likewise. */
  resized(resize: Resize, random: Random): Json[];
  /** Cases that are one step simpler, of which it holds too. */
  shrink(args: Json[]): Iterable<Json[]>;
  /** The lines that keep cases from being made up. */
  unread(): Unread[];
}

type Called = Exclude<Calling, { kind: 'stdio' }>;

type Reading = ReturnType<typeof readCalling>;

interface Call {
  params: Signature['params'];
  args: Json[];
}

function callsIn(calling: Calling, args: Json[]): Call[] {
  if (calling.kind !== 'class')
    return calling.kind === 'stdio' ? [] : [{ params: calling.params, args }];
  const [names, lists] = args as Operations;
  return lists.map((list, at) => ({
    params: (at === 0 ? calling : calling.methods[names[at]]).params,
    args: list,
  }));
}

const valuesOf = ({ params, args }: Call): Values =>
  Object.fromEntries(
    Object.entries(params).map(([name, { kind }], at) => [
      name,
      kind === 'tree' ? (args[at] as Json[]).filter((value) => value !== null) : args[at],
    ]),
  );

/** The inverse. A tree keeps its form as far as its values go. */
function putBack({ params, args }: Call, values: Values): void {
  for (const [at, [name, { kind }]] of Object.entries(params).entries()) {
    if (kind === 'tree') {
      const left = (values[name] as Json[]).toReversed();
      args[at] = (args[at] as Json[]).flatMap((node) =>
        left.length === 0 ? [] : [node === null ? null : left.pop()!],
      );
    } else args[at] = values[name];
  }
}

/** Each call, with what it sees, and a test of whether a rule is about it. */
function scopesIn(calling: Calling, args: Json[]) {
  const calls = callsIn(calling, args);
  const shared = calls[0] && valuesOf(calls[0]);
  return calls.map((call) => {
    const values = { ...shared, ...valuesOf(call) };
    const applies = (rule: Rule) => {
      const names = placesOfRule(rule).map(({ name }) => name);
      return (
        names.every((name) => Object.hasOwn(values, name)) &&
        names.some((name) => Object.hasOwn(call.params, name))
      );
    };
    return { call, values, applies };
  });
}

function brokenLines({ calling, limits }: Reading, args: Json[]): string[] {
  const scopes = scopesIn(calling, args);
  const isBroken = (rule: Rule) =>
    scopes.some(({ values, applies }) => applies(rule) && !holds(rule, values));
  return limits.lines.filter(({ rules }) => rules?.some(isBroken)).map(({ text }) => text);
}

/** A line that an example breaks was misread, or is wrong as given, so it is set aside. */
function readAgainstExamples(problem: OwnProblem): { reading: Reading; broken: string[] } {
  const { signature, limits } = problem;
  const whole = readCalling(signature, limits);
  if (whole.limits.rules.length === 0) return { reading: whole, broken: [] };
  const examples = examplesOf(problem, readSignature(signature, ''));
  const broken = [...new Set(examples.flatMap(({ args }) => brokenLines(whole, args)))];
  const kept = limits.split('\n').filter((line) => !broken.includes(line.trim()));
  const reading = broken.length > 0 ? readCalling(signature, kept.join('\n')) : whole;
  // Lines can also narrow a shape together, where an empty list breaks none of them.
  return examples.some(({ args }) => checkShapes(reading.calling, args))
    ? { reading: readCalling(signature, ''), broken: whole.limits.lines.map(({ text }) => text) }
    : { reading, broken };
}

const TRIAL = { count: 40, needed: 4, scale: { items: 7, variety: 3 } };

const UNSCALED = { items: Infinity, variety: 1e15 };

/** Throws a `Refusal` if the signature cannot be read, or an example is not of its types. */
export function inputsOf(problem: OwnProblem): Inputs {
  const layout = layoutTextOf(problem);
  if (layout) return laidOutInputs({ ...problem, layout });
  const { reading, broken } = readAgainstExamples(problem);
  const { calling, limits, bounds } = reading;

  function check(args: Json[]): string | undefined {
    const complaint = checkShapes(calling, args);
    const [line] = complaint ? [] : brokenLines(reading, args);
    return complaint ?? (line && `It breaks the limit “${line}”.`);
  }

  function sample(random: Random, scale: Scale, sized = calling as Called): Json[] {
    const args = sampleArgs(sized, random, scale);
    for (const { call, values, applies } of scopesIn(calling, args)) {
      fit(limits.rules.filter(applies), { values, bounds, random });
      putBack(call, values);
    }
    return args;
  }

  function* largest(): Generator<LargestInput> {
    const [random, sized] = [createRandom('largest'), largestCalling(calling as Called)];
    const lengths = [];
    for (const [title, edge] of [['Random values'], ['Extreme values', 'most']] as const) {
      const args = sample(random, { ...UNSCALED, edge }, sized);
      // Values that must differ cannot all be extreme, and few of them are left.
      if (lengths.push(JSON.stringify(args).length) === 1 || 2 * lengths[1] >= lengths[0])
        yield { title, sizes: sizesOfCase(sized, args), args };
    }
  }

  function unread(): Unread[] {
    const listed = (why: Unread['why'], lines: string[]) => lines.map((line) => ({ line, why }));
    const texts = limits.lines.map(({ text }) => text);
    const found = [
      ...listed('broken', broken),
      ...listed(
        'not-understood',
        texts.filter((_, at) => !limits.lines[at].rules),
      ),
    ];
    if (found.length > 0 || texts.length === 0 || calling.kind === 'stdio') return found;
    const random = createRandom('limits');
    const tried = times(TRIAL.count, () => sample(random, TRIAL.scale));
    if (tried.filter((args) => !check(args)).length >= TRIAL.needed) return [];
    const unmet = [...new Set(tried.flatMap((args) => brokenLines(reading, args)))];
    return listed('seldom-met', unmet.length > 0 ? unmet : texts);
  }
  const shrink = (args: Json[]) => interleave(smallerByShape(calling, args));
  const resized: Inputs['resized'] = (resize, random) =>
    sample(random, UNSCALED, largestCalling(calling as Called, resize));
  return { calling, check, sample, largest, resized, shrink, unread };
}
