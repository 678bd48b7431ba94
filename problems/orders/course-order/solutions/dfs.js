function findOrder(numCourses, prerequisites) {
  const before = Array.from({ length: numCourses }, () => []);
  for (const [later, earlier] of prerequisites) before[later].push(earlier);

  const started = new Set();
  // A Set keeps its items in the order in which they were added.
  const finished = new Set();
  function take(course) {
    // Started but not finished means that the course is waiting for itself.
    if (started.has(course)) return finished.has(course);
    started.add(course);
    for (const earlier of before[course]) {
      if (!take(earlier)) return false;
    }
    finished.add(course);
    return true;
  }

  for (let course = 0; course < numCourses; course++) {
    if (!take(course)) return [];
  }
  return [...finished];
}
