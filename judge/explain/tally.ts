import { counted, listed } from '../base/text.ts';
import type { Growth } from './explanation.ts';

/** What became of the smaller cases. Nothing if none was run. */
export function showTally({ right, tried, points }: Growth): string | undefined {
  if (tried === 0) return undefined;
  // The last point is the case that timed out.
  const cutOff = points.slice(0, -1).filter(({ finished }) => !finished).length;
  const were = (count: number) => `${count} ${count === 1 ? 'was' : 'were'}`;
  const failed = tried - right - cutOff;
  const parts = [
    right > 0 && `${were(right)} right`,
    failed > 0 && `${failed} failed`,
    cutOff > 0 && `${were(cutOff)} cut off before giving an answer`,
  ].filter((part) => part !== false);
  return `Of ${counted(tried, 'smaller case')} tried, ${listed(parts)}.`;
}
