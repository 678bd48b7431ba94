import { MAX_COURSES, type Plan } from '../../kit/prerequisites.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { planFamilies } from '../../kit/worst-cases.ts';

export default {
  kind: 'growing',
  n: 'the number of courses, with about twice as many pairs',
  most: MAX_COURSES,
  families: planFamilies,
  solutions: {
    kahn: {
      time: ['n', 'n + pairs'],
      space: ['n', 'n + pairs'],
      hint: 'Count what each course still waits for, and when one is taken, look only at the courses that need it.',
    },
    dfs: { time: ['n', 'n + pairs'], space: ['n', 'n + pairs'] },
    'every-path': { time: 'exponential', space: ['n', 'n + pairs'] },
  },
} satisfies Scaling<Plan>;
