import type { Definition } from '../../../judge/problem/problem.ts';
import { coursePlans, type Plan, takingCourses } from '../../kit/prerequisites.ts';

export const MAX_PAIRS = 5000;

export default {
  functionName: 'canFinish',
  ...coursePlans(MAX_PAIRS),
  returns: 'boolean',
  search: { ...takingCourses, answer: ({ visits }, size) => visits.size === size },
} satisfies Definition<Plan, number>;
