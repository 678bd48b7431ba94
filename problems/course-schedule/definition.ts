import { coursePlans, type Plan, takingCourses } from '../../judge/kit/prerequisites.ts';
import type { Definition } from '../../judge/problem.ts';

export const MAX_PAIRS = 5000;

export default {
  functionName: 'canFinish',
  ...coursePlans(MAX_PAIRS),
  returns: 'boolean',
  search: { ...takingCourses, answer: ({ visits }, size) => visits.size === size },
} satisfies Definition<Plan, number>;
