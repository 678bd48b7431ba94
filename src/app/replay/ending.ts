import { showValue } from '../../../judge/json.ts';
import type { Definition } from '../../../judge/problem.ts';
import { DEPTH_CAP, STEP_CAP } from '../../../judge/replay/recording.ts';
import type { Opened } from '../../../judge/replay/replay.ts';
import { clip, numeral } from '../../../judge/text.ts';

export function showEnding({ params, answerIn }: Definition, { ending, steps }: Opened): string {
  switch (ending.kind) {
    case 'returned': {
      const does =
        answerIn === undefined ? 'returns' : `leaves ${Object.keys(params)[answerIn]} as`;
      return `The run ${does} ${clip(showValue(ending.value), 120)}.`;
    }
    case 'threw':
      return `The run throws${ending.line ? ` on line ${ending.line}` : ''}: ${clip(ending.message, 200)}`;
    case 'halted':
      return steps.length < STEP_CAP
        ? `Calls nest more than ${numeral(DEPTH_CAP)} deep. The run is shown up to there.`
        : `The run goes on for longer. Its first ${numeral(STEP_CAP)} steps are shown.`;
    case 'out-of-memory':
      return 'The run uses up its memory.';
    default:
      return 'The run goes on for longer than can be recorded. Its first part is shown.';
  }
}
