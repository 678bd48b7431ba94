import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'kahn', title: 'Kahn’s algorithm' },
    { id: 'dfs', title: 'DFS with three states' },
    { id: 'every-path', title: 'DFS along every path', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'seen-means-cycle',
      verdict: 'wrong-answer',
      hint: 'Meeting a course twice is not a cycle: two courses may share a prerequisite. Only a course on the current path closes one.',
      program: {
        solution: 'dfs',
        find: "status[course] = 'safe';\n    return true;\n  }\n\n  return needs.every((_, course) => canTake(course));",
        replace:
          "return true;\n  }\n\n  return needs.every((_, course) => status.fill('new') && canTake(course));",
      },
    },
    {
      id: 'one-start',
      verdict: 'wrong-answer',
      hint: 'A cycle may lie where a search from course 0 never goes. Every course has to be checked.',
      program: {
        solution: 'dfs',
        find: 'needs.every((_, course) => canTake(course))',
        replace: 'canTake(0)',
      },
    },
    {
      id: 'ignores-loops',
      verdict: 'wrong-answer',
      hint: 'A pair such as `[1, 1]` is a cycle too. That course waits for itself, and can never be taken.',
      program: {
        solution: 'kahn',
        find: 'of prerequisites',
        replace: 'of prerequisites.filter(([a, b]) => a !== b)',
      },
    },
    {
      id: 'short-cycles-only',
      verdict: 'wrong-answer',
      hint: 'A cycle can pass through any number of courses. Looking for `[a, b]` together with `[b, a]` finds only the shortest ones.',
      program: `function canFinish(numCourses, prerequisites) {
  const pairs = new Set(prerequisites.map(String));
  return prerequisites.every(([a, b]) => !pairs.has(b + ',' + a));
}`,
    },
    {
      id: 'one-prerequisite',
      verdict: 'wrong-answer',
      hint: 'A course can have several prerequisites. Keep a list for each course, so that a later pair does not overwrite an earlier one.',
      program: {
        solution: 'dfs',
        find: 'needs[course].push(needed)',
        replace: 'needs[course] = [needed]',
      },
    },
    {
      id: 'forgets-safe-courses',
      verdict: 'time-limit',
      hint: 'Where paths part and join again, their number doubles each time. Remember which courses have proved safe, and never search from them again.',
      program: {
        solution: 'dfs',
        find: "status[course] = 'safe';",
        replace: "status[course] = 'new';",
      },
    },
  ],
} satisfies Programs;
