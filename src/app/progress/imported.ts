import { counted } from '../../../judge/base/text.ts';
import type { Imported } from '../../storage/transfer.ts';

export function showImported(imported: Imported, hasSettings: boolean): string {
  const { texts, versions, conflicts, submissions, progress, problems, sittings } = imported;
  const records = texts + submissions + progress + problems + sittings.length + Number(hasSettings);
  const isRunning = (kind: string) => sittings.some((one) => one.kind === kind && !one.ended);
  const sentences = [
    records > 0 && `Imported ${counted(records, 'record')}.`,
    versions > 0 &&
      `Added ${counted(versions, 'earlier version')} to your problems’ History, where you can restore them.`,
    conflicts > 0 &&
      `${counted(conflicts, 'text')} differed on the two sides: the newer stands, and its page offers the other.`,
    isRunning('interview') && 'The interview that was in progress is under Interview.',
    isRunning('review') && 'A review that was in progress goes on when you open it.',
  ];
  return sentences.filter(Boolean).join(' ') || 'Everything in that file is here already.';
}
