import { type Json, showValue } from '../../../judge/base/json.ts';
import { indices } from '../../../judge/base/sequences.ts';
import { clip } from '../../../judge/base/text.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { ruleOut } from '../../../judge/problem/rules.ts';
import { int32, list } from '../../../judge/problem/shapes/shape.ts';
import { findLoop } from '../../kit/edge-lists.ts';
import { coursePlans, coursesTaken, type Plan, takingCourses } from '../../kit/prerequisites.ts';

export const MAX_PAIRS = 50_000;

const plans = coursePlans('findOrder', MAX_PAIRS, list(int32()));

function faultIn(order: Json[], size: number, pairs: number[][]): string | undefined {
  const courses = new Set<Json>(indices(size));
  const positions = new Map<Json, number>();
  for (const [position, course] of order.entries()) {
    if (!courses.has(course)) {
      return `${clip(showValue(JSON.stringify(course)), 40)} is not a course. Courses are the numbers from 0 to ${size - 1}.`;
    }
    if (positions.has(course)) return `Course ${course} is taken twice.`;
    positions.set(course, position);
  }
  const missing = indices(size).find((course) => !positions.has(course));
  if (missing !== undefined) return `Course ${missing} is never taken.`;
  const broken = pairs.find(([a, b]) => positions.get(a)! < positions.get(b)!);
  return broken && `Course ${broken[0]} is taken before course ${broken[1]}, which it needs.`;
}

export default {
  ...plans,
  rules: [
    ...plans.rules,
    ruleOut('`a` and `b` differ.', (_size: number, pairs: number[][]) =>
      findLoop('prerequisites', pairs),
    ),
  ],
  impossible: [],
  severalAnswers: true,
  check(actual, expected, size, pairs) {
    if (!Array.isArray(actual)) return 'The answer must be an array of courses.';
    if ((expected as number[]).length === 0) {
      return actual.length === 0
        ? undefined
        : 'Some courses wait for each other in a cycle, so the answer is [].';
    }
    return actual.length === 0
      ? 'There is an order that takes every course.'
      : faultIn(actual, size, pairs);
  },
  search: {
    ...takingCourses,
    answer: (searched, size) => (searched.visits.size === size ? coursesTaken(searched) : []),
  },
} satisfies Definition<Plan, number>;
