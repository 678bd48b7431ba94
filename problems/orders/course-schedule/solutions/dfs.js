function canFinish(numCourses, prerequisites) {
  const needs = Array.from({ length: numCourses }, () => []);
  for (const [course, needed] of prerequisites) needs[course].push(needed);

  const status = new Array(numCourses).fill('new');
  function canTake(course) {
    if (status[course] === 'safe') return true;
    // An open course is still being looked into, so the search has come round to it.
    if (status[course] === 'open') return false;
    status[course] = 'open';
    for (const needed of needs[course]) {
      if (!canTake(needed)) return false;
    }
    status[course] = 'safe';
    return true;
  }

  return needs.every((_, course) => canTake(course));
}
