/** A loop is called endless only when its state is seen to repeat. */
import type { JsonText } from '../../base/json.ts';
import { counted } from '../../base/text.ts';
import type { Moment } from '../../wasm/recording.ts';
import type { DebugSession, Finding } from './finding.ts';
import { recorderOf } from './observe.ts';

const WINDOW = { kind: 'window', from: 20_000, to: 20_150, open: {} } as const;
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

export async function endlessLoop(
  session: DebugSession,
  args: JsonText,
): Promise<Finding | undefined> {
  const { plainLoops } = session.workbench;
  const record = plainLoops.length > 0 && recorderOf(session, session.program);
  if (!record) return undefined;
  const { sites, recording } = await record(args, WINDOW, GAS);
  const moments = recording?.moments ?? [];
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
    const text = `The loop on line ${loop.line} never ends on this case: after ${counted(again - at, 'step')} it is back where it was, with every variable the same.`;
    return { kind: 'endless', text, lines: [loop.line], moment: { args, step: WINDOW.from + at } };
  }
}
