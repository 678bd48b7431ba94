function canFinish(numCourses, prerequisites) {
  const unlocks = Array.from({ length: numCourses }, () => []);
  // For each course, how many of its prerequisites are still to be taken.
  const waiting = new Array(numCourses).fill(0);
  for (const [course, needed] of prerequisites) {
    unlocks[needed].push(course);
    waiting[course]++;
  }

  const ready = [...waiting.keys()].filter((course) => waiting[course] === 0);
  let taken = 0;
  while (taken < ready.length) {
    for (const later of unlocks[ready[taken]]) {
      waiting[later]--;
      if (waiting[later] === 0) ready.push(later);
    }
    taken++;
  }
  return taken === numCourses;
}
