import type { Json } from '../json.ts';
import type { Search } from '../problem.ts';
import { counted, numeral } from '../text.ts';
import { eventAt } from './frame.ts';
import type { Trace } from './trace.ts';

/** A sentence for one step, in the problem's own terms. */
export function narrate(search: Search, args: Json[], trace: Trace, step: number): string {
  const isLast = step === trace.kind.length;
  if (step === 0) {
    return isLast
      ? 'There is no state to start from, so the search ends at once.'
      : 'The queue is empty, and nothing has been visited.';
  }
  const event = eventAt(trace, step - 1);
  const label = search.label(event.state, ...args);
  const cost = counted(event.dist, search.unit);
  const reached = `reached ${trace.weighted ? 'at a cost of' : 'in'} ${cost}`;
  const ending = !isLast
    ? ''
    : trace.capped
      ? ` The search goes on, but only its first ${numeral(step)} events are kept.`
      : ' The queue is empty, so the search is over.';

  switch (event.kind) {
    case 'enqueue_start':
      return `Start from ${label}: mark it visited and queue it.${ending}`;
    case 'dequeue':
      return `Take ${label} from the queue. It was ${reached}.${ending}`;
    case 'goal_reached':
      return `${label} leaves the queue and is a goal: ${cost}, and no way is ${trace.weighted ? 'cheaper' : 'shorter'}.`;
    case 'relax_neighbor': {
      const move = `From ${search.label(event.from, ...args)}, ${search.move(event.from, event.state, ...args)}`;
      const result = event.visited
        ? trace.weighted
          ? 'is already reached as cheaply, so skip it'
          : 'was already visited, so skip it'
        : `is ${reached}, so queue it`;
      return `${move}: ${label} ${result}.${ending}`;
    }
  }
}
