/** For problems whose values reach 10¹⁸, where a double is no longer exact. */
import type { Random } from '../../judge/base/random.ts';
import { times } from '../../judge/base/sequences.ts';

export const QUINTILLION = 10n ** 18n;

export const longNumeral = (value: bigint): string => value.toLocaleString('en');

/** Any number of exactly so many digits. */
export const withDigits = (random: Random, length: number): bigint =>
  BigInt(times(length, (at) => random.int(at === 0 ? 1 : 0, 9)).join(''));
