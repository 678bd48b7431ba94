<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import CircleMinus from '@lucide/svelte/icons/circle-minus';
  import Star from '@lucide/svelte/icons/star';
  import { showDay } from '../../progress/days.ts';
  import { markElsewhere } from '../../progress/elsewhere.ts';
  import type { MarkName } from '../../progress/standing.ts';
  import { today } from '../state/history.svelte.ts';
  import { getPlace } from '../workspace/place.svelte.ts';
  import { getPractice } from '../workspace/practice.ts';
  import { getProblem } from '../workspace/problem.ts';
  import { changeMarks } from './change-marks.ts';

  const MARKS = {
    starred: { icon: Star, label: 'Star', on: 'Starred.', off: 'No longer starred.' },
    elsewhere: {
      icon: Check,
      label: 'Solved elsewhere',
      on: 'Marked as solved elsewhere.',
      off: 'No longer marked as solved elsewhere.',
    },
    skipped: {
      icon: CircleMinus,
      label: 'Skip',
      on: 'Skipped: plans, reviews and interviews leave it out.',
      off: 'No longer skipped.',
    },
  };

  const { id } = getProblem();
  const practice = getPractice();
  const { history } = getPlace();

  const has = (name: MarkName): boolean =>
    history.marks.some(({ set, problemId }) => set === name && problemId === id);
  const offered: MarkName[] = $derived(
    practice.solved ? ['starred', 'skipped'] : ['starred', 'elsewhere', 'skipped'],
  );

  function toggle(set: MarkName): void {
    const isIn = !has(set);
    const [scheduled] =
      isIn && set === 'elsewhere' ? markElsewhere([id], history.standings, today()) : [];
    const review =
      scheduled && !has('skipped') ? ` Its review is due ${showDay(scheduled.due!, today())}.` : '';
    changeMarks(
      [scheduled ?? { set, problemId: id, isIn }],
      MARKS[set][isIn ? 'on' : 'off'] + review,
    );
  }
</script>

{#if !practice.isSession}
  <div class="row" role="group" aria-label="Marks">
    {#each offered as name (name)}
      {const { icon: Icon, label } = MARKS[name]}
      <button
        class="button small quiet {name}"
        aria-pressed={has(name)}
        disabled={!history.ready}
        onclick={() => toggle(name)}
      >
        <Icon />{label}
      </button>
    {/each}
  </div>
{/if}

<style>
  .row {
    gap: 4px;
  }
  .starred[aria-pressed='true'] :global(svg) {
    fill: currentColor;
  }
</style>
