import { counted } from '../../../judge/base/text.ts';
import { cutOff } from '../../progress/session.ts';
import { NAMES } from '../../storage/collections.ts';
import type { Changes } from '../../storage/merge.ts';

export function showImported(changes: Changes): string {
  const records = NAMES.filter((name) => name !== 'versions' && name !== 'setAside').flatMap(
    (name): unknown[] => changes[name],
  ).length;
  // A plan has no History.
  const versions = changes.versions.filter(({ problemId }) => problemId !== 'plans').length;
  const conflicts = changes.setAside.filter(({ isDismissed }) => !isDismissed).length;
  const isRunning = (kind: string) =>
    changes.sittings.some((one) => one.kind === kind && !one.ended);
  const sentences = [
    records > 0 && `Imported ${counted(records, 'record')}.`,
    versions > 0 &&
      `Added ${counted(versions, 'earlier version')} to your problems’ History, where you can restore them.`,
    conflicts > 0 &&
      `${counted(conflicts, 'text was/texts were')} edited in two places: the newer is in use, and the problem’s page offers the other.`,
    isRunning('interview') && 'The interview that was in progress is under Interview.',
    changes.contests.some((one) => cutOff(one) > Date.now()) &&
      'The contest that is running is under Contest.',
    isRunning('review') && 'A review that was in progress goes on when you open it.',
  ];
  return sentences.filter(Boolean).join(' ') || 'Everything in that file is here already.';
}
