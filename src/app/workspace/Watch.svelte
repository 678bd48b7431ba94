<script lang="ts">
  import Bug from '@lucide/svelte/icons/bug-play';
  import Waypoints from '@lucide/svelte/icons/waypoints';
  import type { JsonText } from '../../../judge/base/json.ts';
  import type { Solution } from '../../../judge/languages/language.ts';
  import { getDrafts } from './drafts.ts';
  import { getPractice } from './practice.ts';
  import { getProblem } from './problem.ts';
  import { getView } from './view.svelte.ts';

  /** Opens either view on one case. */
  interface Props {
    args: JsonText;
    /** Without it, the replay is of the draft. */
    solution?: Solution;
    /** The reference cannot be given this input. */
    isOnlyReplay?: boolean;
  }

  let { args, solution, isOnlyReplay }: Props = $props();

  const problem = getProblem();
  const drafts = getDrafts();
  const practice = getPractice();
  const view = getView();

  function replay(): void {
    const { source, language } = solution ?? drafts.current;
    view.open({ kind: 'replay', args, solution: { source, language } });
  }
</script>

<span>
  {#if problem.features.search && !isOnlyReplay && !practice.hidesHelp}
    <button
      class="button small quiet"
      title="Watch the reference search"
      onclick={() => view.open({ kind: 'search', args })}
    >
      <Waypoints />Visualise
    </button>
  {/if}
  <button class="button small quiet" title="Step through your code" onclick={replay}>
    <Bug />Replay
  </button>
</span>

<style>
  span {
    display: flex;
  }
</style>
