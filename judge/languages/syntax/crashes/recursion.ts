/** A stack overflow: the same arguments come round again, or they move on without meeting a base case. */
import { listed } from '../../../base/text.ts';
import type { Moment } from '../../../wasm/recording.ts';
import type { Crash, Run } from '../../crash.ts';
import { namesIn } from '../outline.ts';
import { within } from '../parsed.ts';
import { closest, functionAround, type Node } from '../tree.ts';
import { guardsOf } from './guards.ts';
import { callerOf } from './origins.ts';
import { code, functionNamed, linesAmong, type Scene, sentences } from './scene.ts';
import { numberOf, showValue, type Value } from './values.ts';

/** So many calls of one function under way are taken to be the ones that fill the stack. */
const LEAST_DEPTH = 20;
const WINDOW = 150;
const MOST_SHOWN = 4;

interface Entry {
  step: number;
  args: (Value | null)[];
}

/** The first step of each call that is under way at the last, outermost first. */
function entriesOf(run: Run): number[] {
  const entries: number[] = [];
  for (let step = 0; step <= run.last; step++) {
    const { depth, exit } = run.stepAt(step);
    entries[depth] ??= step;
    entries.length = exit ? depth : depth + 1;
  }
  return entries.flat();
}

async function argumentsAt({ run }: Scene, steps: number[], params: string[]): Promise<Entry[]> {
  const [first] = steps;
  const near = steps.filter((step) => step < first + WINDOW).slice(0, LEAST_DEPTH);
  const moments: Moment[] = await run!.look(first, near.at(-1)! + 1, {});
  return near.flatMap((step) => {
    const { names } = run!.stepAt(step).site;
    const values = moments[step - first]?.values;
    const isWhole = values && params.every((name) => names.includes(name));
    return isWhole ? { step, args: params.map((name) => values[names.indexOf(name)]) } : [];
  });
}

/** Nothing if a value is too large to be compared whole. */
const keyOf = ({ args }: Entry): string | undefined =>
  args.some((value) => value?.partial)
    ? undefined
    : JSON.stringify(args.map((value) => value && [value.text, value.digest, value.nodes?.[0][0]]));

function repeatIn(entries: Entry[]): [Entry, Entry] | undefined {
  const keys = entries.map(keyOf);
  const at = keys.findIndex((key, index) => key && keys.indexOf(key) < index);
  return at < 0 ? undefined : [entries[keys.indexOf(keys[at])], entries[at]];
}

/** The tests in a function that lead straight to a `return`, and not to another call of it. */
function baseCasesOf(scene: Scene, fn: Node, name: string): Node[] {
  return scene.conditions.filter((test) => {
    const owner = closest(test, ({ is }) => is.statement);
    if (!owner || owner.is.loop || functionAround(test) !== fn) return false;
    const exit = within(scene, owner).find(({ is }) => is.return);
    return exit && !within(scene, exit).some(({ call }) => call?.name === name);
  });
}

export async function overflowed(scene: Scene): Promise<Crash | undefined> {
  const { run, grammar, write } = scene;
  const entries = run ? entriesOf(run) : [];
  const nameAt = (step: number) => run!.stepAt(step).site.within;
  const countOf = (name: string) => entries.filter((step) => nameAt(step) === name).length;
  const name = [...new Set(entries.map(nameAt))].find(
    (one) => functionNamed(scene, one) && countOf(one) >= LEAST_DEPTH,
  );
  if (!run || !name) return undefined;
  const fn = functionNamed(scene, name)!;
  const params = grammar.paramsOf(fn);
  const steps = entries.filter((step) => nameAt(step) === name);
  const lineOfCall = (step: number) => run.stepAt(callerOf(run, step)!).site.line;
  const bases = baseCasesOf(scene, fn, name);

  const early = await argumentsAt(scene, steps, params);
  const repeat =
    repeatIn(early) ?? repeatIn(await argumentsAt(scene, steps.slice(-LEAST_DEPTH), params));
  if (repeat) {
    const [first, again] = repeat;
    const round = steps.filter((step) => step > first.step && step <= again.step);
    const lines = linesAmong(...round.map(lineOfCall).reverse());
    const shown = params.flatMap((param, at) => {
      const value = again.args[at];
      return value && value.text.length < 20 ? `${code(param)} is ${showValue(value)}` : [];
    });
    const how = 'is called with the very arguments of a call of it that has not ended';
    return {
      text: sentences(
        `On line ${lines[0]}, ${code(name)} ${how}${shown.length > 0 ? `: ${listed(shown.slice(0, MOST_SHOWN))}` : ''}.`,
        round.length === 1
          ? 'Each call must get nearer to a base case.'
          : 'To end, it must keep from going back to where it has been.',
      ),
      lines: linesAmong(...lines.slice(0, 2), bases.at(-1)?.line),
      edits: [],
      step: again.step,
    };
  }

  const call = lineOfCall(steps.at(-1)!);
  const series = params.map((_, at) =>
    early.map(({ args }) => numberOf(scene, args[at] ?? undefined)),
  );
  const isMoving = (numbers: (number | undefined)[]) =>
    numbers.length >= MOST_SHOWN &&
    [1, -1].some((sign) =>
      numbers.every((one, at) => at === 0 || sign * (one! - numbers[at - 1]!) > 0),
    );
  const testOf = (param: string) => bases.find((test) => namesIn(scene, test.text).includes(param));
  const moving = params.filter((_, at) => isMoving(series[at]));
  const param = moving.find(testOf) ?? moving[0];
  const told = `${code(name)} is called from line ${call}, inside itself, until the stack is full`;
  if (!param)
    return { text: `${told}.`, lines: linesAmong(call, bases[0]?.line), edits: [], step: steps[1] };

  const numbers = series[params.indexOf(param)].slice(0, MOST_SHOWN) as number[];
  const [test, isFalling] = [testOf(param), numbers[1] < numbers[0]];
  // An exact test can be stepped over. Any other is left behind by a call that goes the wrong way.
  const isSkipped = test && /==/.test(test.text) && (isFalling || !/== *-?\d/.test(test.text));
  const site = within(scene, fn).find((node) => node.call?.name === name && node.line >= call);
  const ends = isFalling ? [`${param} < 0`, write.equals(param, '0')] : [];
  return {
    text: sentences(
      `${told}: ${code(param)} goes ${numbers.join(', ')} and so on.`,
      test
        ? `The test ${code(test.text)} on line ${test.line} does not stop it.`
        : `No test of ${code(param)} stops it.`,
    ),
    lines: linesAmong(isSkipped && test.line, call, test?.line),
    edits: ends.flatMap((end) =>
      site
        ? [...guardsOf(scene, site, [write.negation(end), end])].filter(
            ({ kind }) => kind === 'add-check',
          )
        : [],
    ),
    step: steps[1],
  };
}
