<script lang="ts">
  import ChevronsLeft from '@lucide/svelte/icons/chevrons-left';
  import ChevronsRight from '@lucide/svelte/icons/chevrons-right';
  import { innerHeight } from 'svelte/reactivity/window';
  import { numeral } from '../../../judge/base/text.ts';
  import type { SearchOutline, SearchStep } from '../../../judge/explain/trace/search-view.ts';
  import { searchLegend } from '../../drawings/legend.ts';
  import { ask } from '../judging/client.ts';
  import { follow } from '../judging/follow.svelte.ts';
  import type { SearchInput } from '../judging/visualiser-tasks.ts';
  import Notice from '../ui/Notice.svelte';
  import Player, { type Jump } from '../ui/Player.svelte';
  import { getProblem } from '../workspace/problem.ts';
  import ExportSteps from './ExportSteps.svelte';
  import Legend from './Legend.svelte';
  import Masks from './Masks.svelte';
  import Pseudocode from './Pseudocode.svelte';
  import Stage from './Stage.svelte';
  import StateList from './StateList.svelte';

  interface Props {
    input: SearchInput;
    outline: SearchOutline;
    /** On show until the first step that is asked for comes. */
    opening: SearchStep;
    step: number;
    pinned: number[];
  }

  let { input, outline, opening, step = $bindable(), pinned = $bindable() }: Props = $props();

  const EVENTS = {
    enqueue_start: 'Start',
    dequeue: 'Take a state',
    relax_neighbor: 'Try a move',
    goal_reached: 'Goal reached',
  };
  /** `rest` is the height that all else in the dialog takes. */
  const STAGE = { least: 240, most: 480, rest: 420, zoom: 2.4 };

  const problemId = getProblem().id;
  const followed = follow(
    () => step,
    (step) => ask('searchStep', { problemId }, input, step),
  );

  const { last, levels, keySteps, capped, hasEstimates } = $derived(outline);
  const { scene, sentence, event, line, masks, maskTable, queue, frontier, visited } = $derived(
    followed.current ?? opening,
  );
  const legend = $derived(searchLegend(outline));
  const height = $derived(
    Math.max(STAGE.least, Math.min(STAGE.most, (innerHeight.current ?? 0) - STAGE.rest)),
  );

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
    {#if scene}<Stage {scene} label={sentence} zoom={STAGE.zoom} {height} />{/if}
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
      {#if masks}
        <div>
          <dt class="caption">Mask</dt>
          <dd><code>{masks.join(' → ') || '–'}</code></dd>
        </div>
      {/if}
    </dl>
    <p class="sentence" aria-live="polite">{sentence}</p>
    <ExportSteps {input} {keySteps} {step} bind:pinned />
  </div>
  <div class="stack">
    {#if followed.fault}<Notice tone="error">{followed.fault}</Notice>{/if}
    {#if capped}
      <Notice>This search is longer than {numeral(last)} events. Only its start is shown.</Notice>
    {/if}
    <Pseudocode lines={outline.pseudocode} current={line} />
    <StateList
      title="Queue"
      about="in the order they leave it, with {hasEstimates ? 'distance + estimate' : 'distances'}"
      list={queue}
    />
    <StateList title="Frontier" about="the queued states farthest out" list={frontier} />
    <StateList title="Visited" about="newest first" list={visited} />
    {#if maskTable}<Masks table={maskTable} />{/if}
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
