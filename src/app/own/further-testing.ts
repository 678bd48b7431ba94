import { isInteractive } from '../../../judge/problem/calling.ts';
import type { OpenSpec } from '../workspace/problem.ts';

/** The next step on a problem that has only its samples. */
export function furtherTesting({
  calling,
  workbench: { brute, generator, lack },
}: OpenSpec): string {
  const source = calling.kind === 'stdio' ? 'a layout' : 'limits';
  const steps = [
    !brute && !isInteractive(calling) && 'write a brute force',
    !generator && lack && `give it a generator or ${source} that Frontier can use`,
  ].filter(Boolean);
  return `To test further, ${[...steps, `${steps.length > 0 ? 'and ' : ''}press Stress`].join(', ')}.`;
}
