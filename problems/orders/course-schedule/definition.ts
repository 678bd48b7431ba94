import type { Definition } from '../../../judge/problem/definition.ts';
import { boolean } from '../../../judge/problem/shapes/shape.ts';
import { coursePlans, type Plan, takingCourses } from '../../kit/prerequisites.ts';

export const MAX_PAIRS = 5000;

export default {
  ...coursePlans('canFinish', MAX_PAIRS, boolean()),
  // Reading every pair again for each course costs 1.2e10, and is fair with so few pairs.
  gasLimit: 2.5e10,
  search: { ...takingCourses, answer: ({ visits }, size) => visits.size === size },
} satisfies Definition<Plan, number>;
