import { exitAt, lineAt, siteAt, type Timeline } from '../../../judge/explain/replay/timeline.ts';

const EXITS = {
  return: 'returns',
  throw: 'is ended by an error',
  yield: 'yields',
  await: 'awaits',
};

export function showStep(timeline: Timeline, step: number): string {
  const [exit, line] = [exitAt(timeline, step), lineAt(timeline, step)];
  if (!exit) return `About to ${step === timeline.thrown?.step ? 'fail on' : 'run'} line ${line}.`;
  const { within } = siteAt(timeline, step);
  if (within === 'top level') return 'The top-level code has ended.';
  return `${/^[(<]/.test(within) ? 'The function' : within} ${EXITS[exit]} on line ${line}.`;
}
