<script lang="ts">
  import ChevronsLeft from '@lucide/svelte/icons/chevrons-left';
  import ChevronsRight from '@lucide/svelte/icons/chevrons-right';
  import { innerHeight } from 'svelte/reactivity/window';
  import type { Json } from '../../../judge/base/json.ts';
  import { numeral } from '../../../judge/base/text.ts';
  import { frameAt, levelSteps } from '../../../judge/explain/trace/frame.ts';
  import { narrate } from '../../../judge/explain/trace/narrate.ts';
  import type { Trace } from '../../../judge/explain/trace/trace.ts';
  import { searchOf } from '../../../judge/problem/reference.ts';
  import { frameScene, searchLegend } from '../../drawings/frame-scene.ts';
  import Notice from '../ui/Notice.svelte';
  import Player, { type Jump } from '../ui/Player.svelte';
  import { getProblem } from '../workspace/problem.ts';
  import ExportSteps from './ExportSteps.svelte';
  import Legend from './Legend.svelte';
  import Masks from './Masks.svelte';
  import Stage from './Stage.svelte';
  import StateList from './StateList.svelte';

  type Props = { trace: Trace; args: Json[]; step: number; pinned: number[] };

  let { trace, args, step = $bindable(), pinned = $bindable() }: Props = $props();

  const EVENTS = {
    enqueue_start: 'Start',
    dequeue: 'Take a state',
    relax_neighbor: 'Try a move',
    goal_reached: 'Goal reached',
  };
  /** `rest` is the height that all else in the dialog takes. */
  const STAGE = { least: 240, most: 480, rest: 420, zoom: 2.4 };

  const problem = getProblem();
  const search = searchOf(problem);

  const last = $derived(trace.kind.length);
  const levels = $derived(levelSteps(trace));
  const frame = $derived(frameAt(trace, step));
  const { event, distances, queue, frontier } = $derived(frame);
  const scene = $derived(frameScene(problem, args, trace, frame));
  const legend = $derived(searchLegend(problem, args, trace));
  const height = $derived(
    Math.max(STAGE.least, Math.min(STAGE.most, (innerHeight.current ?? 0) - STAGE.rest)),
  );
  const sentence = $derived(narrate(search, args, trace, step));
  const bits = $derived(
    trace.states.length > 0 ? search.mask?.(trace.states[0], ...args).bits : undefined,
  );

  const binary = (state: Json) =>
    search.mask!(state, ...args)
      .value.toString(2)
      .padStart(bits!, '0');
  const item = (state: number) => ({
    label: search.label(trace.states[state], ...args),
    dist: [distances[state], trace.estimates?.[state]].filter((n) => n !== undefined).join(' + '),
  });

  const jumps: Jump[] = [
    {
      label: 'Previous level',
      icon: ChevronsLeft,
      key: 'PageUp',
      back: true,
      to: (at) => levels.findLast((level) => level < at) ?? 0,
    },
    {
      label: 'Next level',
      icon: ChevronsRight,
      key: 'PageDown',
      to: (at) => levels.find((level) => level > at) ?? last,
    },
  ];
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
<div class="view" tabindex="0" role="group" aria-label="The search at this step">
  <div class="stage">
    <Stage {scene} label={sentence} zoom={STAGE.zoom} {height} />
    <Legend entries={legend} />
    <dl class="row">
      <div>
        <dt class="caption">Event</dt>
        <dd>{event ? EVENTS[event.kind] : '–'}</dd>
      </div>
      <div>
        <dt class="caption">Distance</dt>
        <dd><code>{event?.dist ?? '–'}</code></dd>
      </div>
      {#if bits}
        <div>
          <dt class="caption">Mask</dt>
          <dd>
            <code>
              {event && 'from' in event ? `${binary(event.from)} → ` : ''}{event
                ? binary(event.state)
                : '–'}
            </code>
          </dd>
        </div>
      {/if}
    </dl>
    <p class="sentence" aria-live="polite">{sentence}</p>
    <ExportSteps {trace} {args} {step} bind:pinned />
  </div>
  <div class="stack">
    {#if trace.capped}
      <Notice>This search is longer than {numeral(last)} events. Only its start is shown.</Notice>
    {/if}
    <StateList
      title="Queue"
      about="next to leave first, with {trace.estimates ? 'distance + estimate' : 'distances'}"
      count={queue.length}
      item={(i) => item(queue[i])}
    />
    <StateList
      title="Frontier"
      about="the queued states farthest out"
      count={frontier.length}
      item={(i) => item(frontier[i])}
    />
    <StateList
      title="Visited"
      about="newest first"
      count={distances.length}
      item={(i) => item(distances.length - 1 - i)}
    />
    {#if bits && scene.kind === 'graph'}<Masks {trace} {frame} {args} {bits} />{/if}
  </div>
</div>
<Player bind:step {last} {jumps} />

<style>
  .view {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 400px), 1fr));
    gap: 24px;
    min-height: 0;
    padding: 16px;
    overflow: auto;
    outline-offset: -2px;
  }
  .stage {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: safe center;
    justify-items: center;
    gap: 12px;
  }
  dl {
    align-items: baseline;
    justify-content: center;
    text-align: center;
  }
  dd {
    font-size: 13px;
  }
  dl div {
    min-width: 96px;
  }
  .sentence {
    max-width: 460px;
    min-height: 68px;
    font-size: 15px;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
</style>
