<!-- A lane for each problem: when it was open, and its submits. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import { scaleLinear } from 'd3-scale';
  import type { Debrief, Span } from '../../progress/debrief.ts';
  import type { Contest } from '../../storage/records.ts';
  import { showClock } from '../ui/time.ts';
  import { showSubmit } from './words.ts';

  let { contest, debrief }: { contest: Contest; debrief: Debrief } = $props();

  const percent = $derived(scaleLinear([0, debrief.lengthMs], [0, 100]).clamp(true));
  const unit = $derived(
    debrief.lengthMs < 5 * 60_000 ? { name: 'Seconds', ms: 1000 } : { name: 'Minutes', ms: 60_000 },
  );
  const ticks = $derived(scaleLinear([0, debrief.lengthMs / unit.ms], [0, 1]).ticks(6));
</script>

{#snippet bars(spans: Span[], kind: string)}
  {#each spans as { from, to } (from)}
    <span
      class="bar {kind}"
      style:left="{percent(from)}%"
      style:width="{percent(to - from)}%"
      title="{showClock(from)} to {showClock(to)}"
    ></span>
  {/each}
{/snippet}

<div class="lanes">
  {#each debrief.problems as { letter, title, open, fixing, submits, accepted } (letter)}
    <b {title}>{letter}</b>
    <div class="lane">
      {#each ticks as tick (tick)}<i style:left="{percent(tick * unit.ms)}%"></i>{/each}
      {@render bars(open, 'open')}
      {@render bars(fixing, 'fixing')}
      {#each submits as submit (submit.submissionId)}
        {const at = $derived(submit.sentAt - contest.startedAt)}
        {const label = $derived(`${letter} at ${showClock(at)}: ${showSubmit(submit)}`)}
        <span
          class={['mark', submit === accepted ? 'good' : 'bad']}
          style:left="{percent(at)}%"
          role="img"
          aria-label={label}
          title={label}
        >
          {#if submit === accepted}<Check />{:else}<X />{/if}
        </span>
      {/each}
    </div>
  {/each}
  <span></span>
  <div class="axis caption" aria-hidden="true">
    {#each ticks as tick (tick)}<span style:left="{percent(tick * unit.ms)}%">
        {tick}
      </span>{/each}
  </div>
</div>
<div class="row legend caption">
  <span><span class="bar open"></span>Open</span>
  <span><span class="bar fixing"></span>Fixing, after a failed submit</span>
  <span><span class="mark bad"><X /></span>Failed</span>
  <span><span class="mark good"><Check /></span>Solved</span>
  <span class="push">{unit.name} from the start</span>
</div>

<style>
  .lanes {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0 16px;
    padding-right: 10px;
  }
  b {
    font-weight: 620;
  }
  .lane,
  .axis {
    position: relative;
    height: 30px;
  }
  .axis {
    height: 20px;
  }
  :is(.lane, .axis) > * {
    position: absolute;
    top: 50%;
    translate: -50% -50%;
  }
  .lane > .bar {
    translate: 0 -50%;
  }
  i {
    height: 100%;
    border-left: 1px solid var(--line);
  }
  .bar {
    min-width: 2px;
    height: 10px;
    border-radius: 2px;
    background: var(--accent);
  }
  .fixing {
    background: repeating-linear-gradient(135deg, var(--series-3) 0 3px, var(--warn-soft) 3px 5px);
  }
  .mark {
    display: grid;
    place-items: center;
    width: 18px;
    height: 18px;
    border: 1.5px solid;
    border-radius: 50%;
    background: var(--surface);
  }
  .mark :global(svg) {
    width: 11px;
    height: 11px;
    stroke-width: 3.5;
  }
  .legend {
    gap: 4px 16px;
  }
  .legend > span {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .legend .bar {
    width: 20px;
  }
</style>
