/** A loop is called endless only when its state is seen to repeat. One whose test does not move is said to be stuck. */
import type { JsonText } from '../../base/json.ts';
import { clip, counted, listed, numeral } from '../../base/text.ts';
import type { Workbench } from '../../languages/edit.ts';
import type { Loop } from '../../languages/flow.ts';
import type { Moment, Preview, Site } from '../../wasm/recording.ts';
import type { DebugSession, Finding } from './finding.ts';
import { holds } from './hot-spot.ts';
import { recorderOf } from './observe.ts';

/** Steps are looked at from here on: a few, and then more while they fit the gas. */
const FIRST_STEP = 20_000;
const WINDOWS = [10, 30, 150];
const GAS = 1.5e9;

/** A test that stands still for these turns is looked at again, this much later. */
const STUCK = { turns: 3, laterStep: 60_000 };

const LONGEST_VALUE = 30;

type Value = Preview | null | undefined;

interface Steps {
  moments: Moment[];
  sites: Site[];
}

/** It is too large, or too opaque, to be compared whole. */
const isVague = (value: Value) =>
  value && (value.partial || /^<|Iterator|Generator/.test(value.text));

const keyOf = (values: Value[]): string =>
  JSON.stringify(values.map((value) => value && [value.text, value.digest]));

const valueOf = ({ sites }: Steps, { site, values }: Moment, name: string): Value =>
  values[sites[site].names.indexOf(name)];

function repeatIn({ moments, sites }: Steps, plainLoops: Workbench['plainLoops']) {
  const states = moments.map(({ site, frame, values }) =>
    values.some(isVague) ? undefined : `${site} ${frame} ${keyOf(values)}`,
  );
  for (const [at, moment] of moments.entries()) {
    const loop = plainLoops.find(({ line }) => line === sites[moment.site].line);
    const again = loop && states[at] ? states.indexOf(states[at], at + 1) : -1;
    if (!loop || again < 0) continue;
    // In a call, or outside the loop, state that these variables do not show could have moved on.
    const turn = moments.slice(at, again);
    if (turn.every(({ site, frame }) => frame === moment.frame && holds(loop, sites[site].line)))
      return { line: loop.line, at, turn };
  }
}

/** What becomes of each variable that a loop tests, over steps that begin at its head. */
function tellTested(steps: Steps, { test }: Loop, turn: Moment[]): string | undefined {
  const told = test?.names.flatMap((name) => {
    const value = valueOf(steps, turn[0], name);
    if (!value) return [];
    const stays = turn.every(
      (moment) => keyOf([valueOf(steps, moment, name) ?? value]) === keyOf([value]),
    );
    const shown = `\`${clip(value.text.replaceAll('`', ''), LONGEST_VALUE)}\``;
    if (value.size !== undefined)
      return `\`${name}\` ${stays ? 'does not change' : 'comes back to what it was'}`;
    return `\`${name}\` ${stays ? 'stays' : 'comes back to'} ${shown}`;
  });
  return told?.length ? `It goes on while \`${test!.text}\`, and ${listed(told)}.` : undefined;
}

/** The visits to a loop's head, if its test has the same values at all of them. */
function standstillIn(steps: Steps, loop: Loop): { heads: Moment[]; state: string } | undefined {
  const { moments, sites } = steps;
  const last = moments.findLast(({ site }) => sites[site].line === loop.line);
  if (!last || !loop.test) return undefined;
  const own = moments.filter(({ frame }) => frame === last.frame);
  const heads = own.filter(({ site }) => site === last.site);
  const tested = heads.map((head) => loop.test!.names.map((name) => valueOf(steps, head, name)));
  const [values] = tested;
  // A flag rightly stays as it is until the work is done.
  const isTelling =
    values.every((value) => value && !isVague(value)) &&
    values.some((value) => !/^(true|false)$/i.test(value!.text));
  const isStill =
    new Set(tested.map(keyOf)).size === 1 && own.every(({ site }) => holds(loop, sites[site].line));
  return isTelling && isStill && heads.length >= STUCK.turns
    ? { heads, state: `${last.frame} ${keyOf(values)}` }
    : undefined;
}

export async function endlessLoop(
  session: DebugSession,
  args: JsonText,
): Promise<Finding | undefined> {
  const { workbench, program } = session;
  const record = recorderOf(session, program);
  if (!record) return undefined;
  const loops = workbench.flow().regions.filter((region) => region.kind === 'loop');
  if (workbench.plainLoops.length === 0 && !loops.some(({ test }) => test)) return undefined;

  async function look(from: number, length: number) {
    const { recording, ...run } = await record!(
      args,
      { kind: 'window', from, to: from + length, open: {} },
      GAS,
    );
    return { ...run, moments: recording?.moments ?? [], length };
  }

  let previous: Awaited<ReturnType<typeof look>> | undefined;
  let gasPerStep = 0;
  for (const length of WINDOWS) {
    // Large values are costly to look at, and an engine that is cut off in mid-step may not hand its recording over.
    if (previous && previous.gas + 2 * gasPerStep * (length - previous.length) > GAS) break;
    const steps = await look(FIRST_STEP, length);
    const repeat = repeatIn(steps, workbench.plainLoops);
    if (repeat) {
      const { line, at, turn } = repeat;
      const sentences = [
        `The loop on line ${line} never ends on this case: after ${counted(turn.length, 'step')} it is back where it was, with every variable the same.`,
        tellTested(
          steps,
          loops.find((loop) => loop.line === line)!,
          turn,
        ),
      ];
      const text = sentences.filter(Boolean).join(' ');
      return { kind: 'endless', text, lines: [line], moment: { args, step: FIRST_STEP + at } };
    }
    if (steps.ending.kind !== 'halted') return undefined;
    if (previous) gasPerStep = (steps.gas - previous.gas) / (length - previous.length);
    previous = steps;
  }

  const steps = previous!;
  for (const loop of loops) {
    const still = standstillIn(steps, loop);
    if (!still) continue;
    if (standstillIn(await look(STUCK.laterStep, steps.length), loop)?.state !== still.state)
      return undefined;
    const text = `The loop on line ${loop.line} is stuck on this case. ${tellTested(steps, loop, still.heads)} That is so for ${counted(still.heads.length - 1, 'turn')} in a row, and again ${numeral(STUCK.laterStep - FIRST_STEP)} steps later. Make each turn change something that the loop tests.`;
    const step = FIRST_STEP + steps.moments.indexOf(still.heads[0]);
    return { kind: 'time', text, lines: [loop.line], moment: { args, step } };
  }
}
