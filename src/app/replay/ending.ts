import { clip, counted, numeral } from '../../../judge/base/text.ts';
import type { Opened } from '../../../judge/explain/replay/replay.ts';
import { showValueIn } from '../../../judge/languages/language.ts';
import { type Calling, changedArgument } from '../../../judge/problem/calling.ts';
import { DEPTH_CAP, STEP_CAP } from '../../../judge/wasm/recording.ts';

export function showEnding(calling: Calling, { ending, dialogue, steps, replay }: Opened): string {
  const subject =
    replay.stage === 'top-level' && calling.kind !== 'stdio' ? 'Your top-level code' : 'The run';
  switch (ending.kind) {
    case 'returned': {
      if (dialogue) {
        const { end, questions } = dialogue;
        const after = `after ${counted(questions, 'question')}`;
        if (end.kind === 'accepted') return `The judge accepts the run, ${after}.`;
        return `The ${end.kind === 'failed' ? 'interactor' : 'run'} fails ${after}. ${clip(end.why, 200)}`;
      }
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
