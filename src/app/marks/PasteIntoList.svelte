<script lang="ts">
  import { counted } from '../../../judge/base/text.ts';
  import type { Matches } from '../../progress/matching/match.ts';
  import { changeMarks } from './change-marks.ts';
  import Preview from './Preview.svelte';
  import Source from './Source.svelte';

  let { id, members, ondone }: { id: string; members: string[]; ondone(): void } = $props();

  let matches = $state.raw<Matches>();

  async function add(ids: string[]): Promise<void> {
    const changes = ids.map((problemId) => ({ set: id, problemId, isIn: true }));
    if (await changeMarks(changes, `Added ${counted(ids.length, 'problem')} to the list.`))
      ondone();
  }
</script>

<Source onmatch={(found) => (matches = found)} />
{#if matches}
  <Preview {matches} settled={(one) => (members.includes(one) ? 'in the list' : undefined)}>
    {#snippet actions(ids)}
      <div class="row">
        <button class="button primary" disabled={ids.length === 0} onclick={() => add(ids)}>
          Add {counted(ids.length, 'problem')}
        </button>
      </div>
    {/snippet}
  </Preview>
{/if}
