import { sum } from '../../../judge/base/sequences.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import type { WheelsScene } from '../../../judge/problem/scene.ts';
import { DIGITS, int32, list, text } from '../../../judge/problem/shapes/shape.ts';

export type Args = [deadends: string[], target: string];

export const START = '0000';
export const MAX_DEADENDS = 500;

const code = text(DIGITS, [4, 4]);
const CODES = Array.from({ length: 10_000 }, (_, value) => String(value).padStart(4, '0'));

export function turns(from: string): string[] {
  const value = Number(from);
  const codes = [];
  for (let place = 1000; place >= 1; place /= 10) {
    const digit = Math.floor(value / place) % 10;
    codes.push(CODES[value + (digit === 9 ? -9 : 1) * place]);
    codes.push(CODES[value + (digit === 0 ? 9 : -1) * place]);
  }
  return codes;
}

export default {
  calling: functionCall(
    'openLock',
    { deadends: list(code, [0, MAX_DEADENDS]), target: code },
    int32(),
  ),
  promises: [
    {
      text: '`target` is not a dead end.',
      holds: (deadends, target) => !deadends.includes(target),
    },
  ],
  picture: (_deadends, target) => ({ kind: 'wheels', digits: START, target }),
  search: {
    space(deadends, target) {
      const dead = new Set(deadends);
      return {
        starts: dead.has(START) ? [] : [START],
        next: (from) => turns(from).filter((to) => !dead.has(to)),
        isGoal: (digits) => digits === target,
        key: (digits) => digits,
      };
    },
    reversible: (deadends, target) => ({
      goal: deadends.includes(target) ? undefined : target,
      whyRefused: (_from, wanted) => `${(wanted as WheelsScene).digits} is a dead end.`,
      whyUnsolvable: deadends.includes(START)
        ? `The lock starts on ${START}, which is a dead end, so no wheel can turn.`
        : deadends.includes(target)
          ? `The target, ${target}, is itself a dead end.`
          : `Every way from ${START} to ${target} runs into a dead end.`,
      estimate: (digits) =>
        sum([...digits].map((digit, wheel) => 5 - Math.abs(5 - Math.abs(+digit - +target[wheel])))),
    }),
    unit: 'turn',
    label: (digits) => digits,
    move(from, to) {
      const turn = turns(from).indexOf(to);
      return `turn wheel ${Math.floor(turn / 2) + 1} ${turn % 2 === 0 ? 'up' : 'down'}`;
    },
    scene: (digits, _deadends, target) => ({ kind: 'wheels', digits, target }),
  },
} satisfies Definition<Args, string>;
