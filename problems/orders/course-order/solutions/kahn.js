function findOrder(numCourses, prerequisites) {
  const courses = Array.from({ length: numCourses }, () => ({ unmet: 0, leadsTo: [] }));
  for (const [later, earlier] of prerequisites) {
    courses[earlier].leadsTo.push(later);
    courses[later].unmet++;
  }

  const order = [];
  for (let course = 0; course < numCourses; course++) {
    if (courses[course].unmet === 0) order.push(course);
  }
  // The order is also the queue: the loop goes on to courses that are added while it runs.
  for (const course of order) {
    for (const later of courses[course].leadsTo) {
      courses[later].unmet--;
      if (courses[later].unmet === 0) order.push(later);
    }
  }
  return order.length === numCourses ? order : [];
}
