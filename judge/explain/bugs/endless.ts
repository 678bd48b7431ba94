/** A loop is called endless only when its state is seen to repeat. */
import type { JsonText } from '../../base/json.ts';
import { counted } from '../../base/text.ts';
import type { Workbench } from '../../languages/edit.ts';
import type { Moment, Site } from '../../wasm/recording.ts';
import type { DebugSession, Finding } from './finding.ts';
import { recorderOf } from './observe.ts';

/** Steps are looked at from here on: a few, and then more while they fit the gas. */
const FIRST_STEP = 20_000;
const WINDOWS = [10, 30, 150];
const GAS = 1.5e9;

/** Nothing if some value is too large, or too opaque, to be compared whole. */
function stateOf({ site, frame, values }: Moment): string | undefined {
  const isUnknown = values.some(
    (value) => value && (value.partial || /^<|Iterator|Generator/.test(value.text)),
  );
  return isUnknown
    ? undefined
    : JSON.stringify([site, frame, values.map((value) => value && [value.text, value.digest])]);
}

function repeatIn(moments: Moment[], sites: Site[], plainLoops: Workbench['plainLoops']) {
  const states = moments.map(stateOf);
  for (const [at, moment] of moments.entries()) {
    const loop = plainLoops.find(({ line }) => line === sites[moment.site].line);
    const again = loop && states[at] ? states.indexOf(states[at], at + 1) : -1;
    if (!loop || again < 0) continue;
    // In a call, or outside the loop, state that these variables do not show could have moved on.
    const turn = moments
      .slice(at, again)
      .map(({ site, frame }) => (frame === moment.frame ? sites[site].line : 0));
    if (turn.some((line) => line < loop.line || line > loop.lastLine)) continue;
    return { line: loop.line, at, steps: again - at };
  }
}

export async function endlessLoop(
  session: DebugSession,
  args: JsonText,
): Promise<Finding | undefined> {
  const { plainLoops } = session.workbench;
  const record = plainLoops.length > 0 && recorderOf(session, session.program);
  if (!record) return undefined;
  let previous: { length: number; gas: number } | undefined;
  let gasPerStep = 0;
  for (const length of WINDOWS) {
    // Large values are costly to look at, and an engine that is cut off in mid-step may not hand its recording over.
    if (previous && previous.gas + 2 * gasPerStep * (length - previous.length) > GAS)
      return undefined;
    const window = { kind: 'window', from: FIRST_STEP, to: FIRST_STEP + length, open: {} } as const;
    const { sites, recording, ending, gas } = await record(args, window, GAS);
    const repeat = repeatIn(recording?.moments ?? [], sites, plainLoops);
    if (repeat) {
      const { line, at, steps } = repeat;
      const text = `The loop on line ${line} never ends on this case: after ${counted(steps, 'step')} it is back where it was, with every variable the same.`;
      return { kind: 'endless', text, lines: [line], moment: { args, step: FIRST_STEP + at } };
    }
    if (ending.kind !== 'halted') return undefined;
    if (previous) gasPerStep = (gas - previous.gas) / (length - previous.length);
    previous = { length, gas };
  }
}
