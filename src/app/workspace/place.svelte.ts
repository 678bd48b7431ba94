import { createContext } from 'svelte';
import { planAround } from '../../progress/goal.ts';
import { standingsIn } from '../../progress/supplied-plans.ts';
import { openedPlan } from '../plans/opened-plan.ts';
import { openPlans } from '../plans/plans.svelte.ts';
import { openHistory } from '../state/history.svelte.ts';
import { settings } from '../state/settings.svelte.ts';

/** Where a problem stands in the user's plans. Call this while a component starts. */
export function openPlace(problemId: string) {
  const [plans, history] = [openPlans(), openHistory()];
  const current = $derived.by(() => {
    if (!plans.ready || !history.ready) return undefined;
    const plan = planAround(problemId, plans.all, history.standings, [openedPlan(), settings.goal]);
    const members = plan ? standingsIn(plan.stages, history.standings) : history.standings;
    const at = members.findIndex(({ id }) => id === problemId);
    return at < 0 ? undefined : { plan, members, at, standing: members[at] };
  });
  return {
    history,
    /** Without a plan, its `members` are all problems. */
    get current() {
      return current;
    },
  };
}

export const [getPlace, setPlace] = createContext<ReturnType<typeof openPlace>>();
