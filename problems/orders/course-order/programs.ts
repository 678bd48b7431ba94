import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'kahn', title: 'Kahn’s algorithm' },
    { id: 'dfs', title: 'DFS in order of finishing' },
  ],
  mistakes: [
    {
      id: 'backwards',
      verdict: 'wrong-answer',
      hint: 'Your order runs backwards. In the pair `[a, b]`, it is `b` that comes first.',
      program: { solution: 'kahn', find: '[later, earlier]', replace: '[earlier, later]' },
    },
    {
      id: 'partial-order',
      verdict: 'wrong-answer',
      hint: 'When a cycle holds some courses back, the answer is `[]`, not the courses that could be taken. Check the length of the order.',
      program: {
        solution: 'kahn',
        find: 'order.length === numCourses ? order : []',
        replace: 'order',
      },
    },
    {
      id: 'drops-lone-courses',
      verdict: 'wrong-answer',
      hint: 'A course that is in no pair must be taken too. Go through all of the `numCourses`, not only those that the pairs name.',
      program: {
        solution: 'kahn',
        find: 'return order.length === numCourses ? order : [];',
        replace: `const named = new Set(prerequisites.flat());
  return order.length === numCourses ? order.filter((course) => named.has(course)) : [];`,
      },
    },
    {
      id: 'first-prerequisite',
      verdict: 'wrong-answer',
      hint: 'A course is ready once all its prerequisites are taken, not just one. Count them, and queue the course when the count falls to 0.',
      program: {
        solution: 'kahn',
        find: 'courses[later].unmet++',
        replace: 'courses[later].unmet = 1',
      },
    },
    {
      id: 'listed-on-entry',
      verdict: 'wrong-answer',
      hint: 'Your search lists a course as soon as it meets it. Add it only after the calls for all its prerequisites have returned.',
      program: { solution: 'dfs', find: '[...finished]', replace: '[...started]' },
    },
    {
      id: 'no-cycle-check',
      verdict: 'wrong-answer',
      hint: 'You give an order even when there is a cycle. One `seen` set cannot tell a finished course from one that is still on the current path.',
      program: { solution: 'dfs', find: 'return finished.has(course)', replace: 'return true' },
    },
  ],
} satisfies Programs;
