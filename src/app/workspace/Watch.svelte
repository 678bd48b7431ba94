<script lang="ts">
  import Bug from '@lucide/svelte/icons/bug-play';
  import Waypoints from '@lucide/svelte/icons/waypoints';
  import type { JsonText } from '../../../judge/base/json.ts';
  import type { Solution } from '../../../judge/languages/language.ts';
  import { getDesk } from './desk.svelte.ts';

  /** Opens either view on one case. Without a `solution`, the replay is of the draft. */
  let { args, solution }: { args: JsonText; solution?: Solution } = $props();

  const desk = getDesk();

  function replay(): void {
    const { source, language } = solution ?? desk.solution;
    desk.open({ kind: 'replay', args, solution: { source, language } });
  }
</script>

<span>
  {#if desk.problem.search && !desk.unaided}
    <button
      class="button small quiet"
      title="Watch the reference search"
      onclick={() => desk.open({ kind: 'search', args })}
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
