<script lang="ts">
  import { otherTitle } from '../../../judge/problem/listing.ts';
  import { matches } from '../../../problems/find.ts';
  import { setMarks } from '../../storage/marks.ts';
  import PasteIntoList from '../marks/PasteIntoList.svelte';
  import { allListings, allTracks } from '../state/library.svelte.ts';
  import { write } from '../state/storage-health.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Difficulty from '../ui/Difficulty.svelte';
  import type { Plans } from './plans.svelte.ts';

  let { id, plans, onclose }: { id: string; plans: Plans; onclose(): void } = $props();

  let query = $state('');
  let isPasting = $state(false);

  const chosen = $derived(plans.membersOf(id));
  const found = $derived(allListings().filter((listing) => matches(listing, query)));

  function choose(problemId: string, isIn: boolean): void {
    write(`mark/${id}/${problemId}`, () => setMarks([{ set: id, problemId, isIn }]));
  }

  function rename(title: string): void {
    if (title.trim()) plans.set('title', id, title.trim());
  }
</script>

<Dialog title="Edit the list" {onclose}>
  <div class="stack">
    <label class="stack tight">
      <span class="caption">Name</span>
      <input
        type="text"
        maxlength="60"
        value={plans.get('title', id)}
        onchange={({ currentTarget }) => rename(currentTarget.value)}
      />
    </label>
    {#if isPasting}
      <PasteIntoList {id} members={chosen} ondone={() => (isPasting = false)} />
    {:else}
      <input
        type="search"
        aria-label="Search"
        placeholder="Search by title, number or tag"
        bind:value={query}
      />
      <div class="choices">
        {#each found as listing, index (listing.id)}
          {#if listing.track !== found[index - 1]?.track}<h3>
              {allTracks()[listing.track].title}
            </h3>{/if}
          <label>
            <input
              type="checkbox"
              checked={chosen.includes(listing.id)}
              onchange={({ currentTarget }) => choose(listing.id, currentTarget.checked)}
            />
            {listing.title}
            <span class="caption">{otherTitle(listing)}</span><span class="push">
              <Difficulty level={listing.difficulty} />
            </span>
          </label>
        {:else}
          <p class="soft">No problem matches.</p>
        {/each}
      </div>
    {/if}
    <div class="row">
      <button class="button" onclick={() => (isPasting = !isPasting)}>
        {isPasting ? 'Choose one by one' : 'Paste a list'}
      </button>
      <span class="caption">{chosen.length} chosen</span>
      <button class={['button', 'push', { primary: !isPasting }]} onclick={onclose}>Done</button>
    </div>
  </div>
</Dialog>

<style>
  .choices {
    height: min(45vh, 380px);
    padding-right: 8px;
    overflow: auto;
  }
  h3 {
    margin: 10px 0 2px;
  }
  .choices label {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 28px;
  }
</style>
