/** Which plan the user is following. Their own lists count as much as the supplied plans. */
import type { Plan } from './plans.ts';
import { isToDo, type Standing } from './standing.ts';
import { standingsIn } from './supplied-plans.ts';

/**
 * The chosen ones first, then unfinished ones with a date, then whichever was worked in last. A list
 * comes before a supplied plan that has the same problem, since the user made it.
 */
function byInterest(plans: Plan[], standings: Standing[], chosen: (string | undefined)[]): Plan[] {
  const ranked = plans.map((plan) => {
    const members = standingsIn(plan.stages, standings);
    const isOpen = members.some(isToDo);
    const rank = [
      ...chosen.map((id) => id === plan.id),
      isOpen && plan.target !== undefined,
      isOpen,
      Math.max(0, ...members.map(({ lastAt }) => lastAt)),
      plan.summary === undefined,
    ];
    return { plan, rank: rank.map(Number) };
  });
  return ranked
    .sort((a, b) => b.rank.map((part, at) => part - a.rank[at]).find(Boolean) ?? 0)
    .map(({ plan }) => plan);
}

export const followedPlan = (plans: Plan[], standings: Standing[], goal?: string): Plan =>
  byInterest(plans, standings, [goal])[0];

/** The plan to step through from a problem: the first of `chosen` that has it, if any does. */
export function planAround(
  problemId: string,
  plans: Plan[],
  standings: Standing[],
  chosen: (string | undefined)[],
): Plan | undefined {
  const having = plans.filter(({ stages }) => stages.some(({ ids }) => ids.includes(problemId)));
  // Solving a plan's last problem must not move the page to another plan.
  const unsolved = standings.map((one): Standing =>
    one.id === problemId ? { ...one, status: 'new' } : one,
  );
  return byInterest(having, unsolved, chosen).at(0);
}
