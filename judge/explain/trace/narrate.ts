import type { Json } from '../../base/json.ts';
import { counted, numeral } from '../../base/text.ts';
import type { Search } from '../../problem/definition.ts';
import { eventAt, priorityAt } from './frame.ts';
import type { Trace } from './trace.ts';

/** A sentence for one step, in the problem's own terms. */
export function narrate(search: Search, args: Json[], trace: Trace, step: number): string {
  const isLast = step === trace.kind.length;
  if (step === 0) {
    if (!isLast) return 'The queue is empty, and nothing has been visited.';
    const why = search.conclude?.({ visits: new Map() }, ...args) ?? '';
    return `There is no state to start from, so the search ends at once. ${why}`.trim();
  }
  const told = tell(search, args, trace, step - 1);
  if (!isLast || eventAt(trace, step - 1).kind === 'goal_reached') return told;
  return trace.capped
    ? `${told} The search goes on, but only its first ${numeral(step)} events are kept.`
    : `${told} The queue is empty, so the search is over.`;
}

function tell(search: Search, args: Json[], trace: Trace, index: number): string {
  const event = eventAt(trace, index);
  const labelOf = (state: Json) => search.label(state, ...args);
  const label = labelOf(event.state);
  const cost = counted(event.dist, search.unit);
  const reached = `reached ${trace.weighted ? 'at a cost of' : 'in'} ${cost}`;
  const better = trace.weighted ? 'cheaper' : 'shorter';
  const estimate = priorityAt(trace, index) - event.dist;
  const tooFar =
    event.dist + estimate > trace.bound &&
    `at least ${numeral(estimate)} more would pass the limit of ${numeral(trace.bound)}, so it is not queued`;

  switch (event.kind) {
    case 'enqueue_start':
      return tooFar
        ? `Start from ${label}: it is ${reached}, but ${tooFar}.`
        : `Start from ${label}: mark it visited and queue it.`;
    case 'dequeue':
      return `Take ${label} from the queue. It was ${reached}.`;
    case 'goal_reached':
      return `Take ${label} from the queue. It is a goal: ${cost}, and no allowed way ${trace.fromOneStart ? 'from this start ' : ''}is ${better}.`;
    case 'relax_neighbor': {
      const lead = `From ${labelOf(event.from)}, ${search.move(event.from, event.state, ...args)}: ${label}`;
      const earlier = trace.earlier[index];
      if (event.visited) {
        return trace.weighted || trace.estimates
          ? `${lead} would ${trace.weighted ? 'cost' : 'take'} ${cost} this way, and ${numeral(trace.dist[earlier])} is already known, so skip it.`
          : `${lead} was already visited, so skip it.`;
      }
      if (tooFar) return `${lead} is ${reached}, but ${tooFar}.`;
      if (earlier < 0) return `${lead} is ${reached}, so queue it.`;
      return `${lead} falls from ${numeral(trace.dist[earlier])} to ${cost}, because this way is ${better} than the one from ${labelOf(trace.states[trace.from[earlier]])}. It is queued at the new cost.`;
    }
  }
}
