import { clip, numeral } from '../../../judge/base/text.ts';
import type { Opened } from '../../../judge/explain/replay/replay.ts';
import { showValueIn } from '../../../judge/languages/language.ts';
import { type Calling, changedArgument } from '../../../judge/problem/calling.ts';
import { DEPTH_CAP, STEP_CAP } from '../../../judge/wasm/recording.ts';

export function showEnding(calling: Calling, { ending, steps, replay }: Opened): string {
  const subject =
    replay.stage === 'top-level' && calling.kind !== 'stdio' ? 'Your top-level code' : 'The run';
  switch (ending.kind) {
    case 'returned': {
      const changed = changedArgument(calling);
      const does = changed
        ? `leaves ${changed} as`
        : calling.kind === 'stdio'
          ? 'prints'
          : 'returns';
      const value = clip(showValueIn(replay.solution.language, ending.value), 120);
      return `The run ${does} ${value}${value.endsWith('…') ? '' : '.'}`;
    }
    case 'threw':
      return `${subject} fails${ending.line ? ` on line ${ending.line}` : ''}: ${clip(ending.message.split('\n\n')[0], 200)}`;
    case 'halted':
      return steps.length < STEP_CAP
        ? `${subject} nests calls more than ${numeral(DEPTH_CAP)} deep. The replay opens near there.`
        : `${subject} is still going after ${numeral(STEP_CAP)} steps, where recording stops. The replay opens near there.`;
    case 'out-of-memory':
      return `${subject} runs out of memory while being recorded.`;
    default:
      return `${subject} runs out of gas while being recorded.`;
  }
}
