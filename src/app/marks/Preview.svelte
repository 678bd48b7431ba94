<script lang="ts">
  import type { Snippet } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import { counted, numeral } from '../../../judge/base/text.ts';
  import { otherTitle } from '../../../judge/problem/listing.ts';
  import type { Match, Matches } from '../../progress/matching/match.ts';

  type Props = {
    matches: Matches;
    /** What a problem already is, such as "solved here", if there is nothing to store for it. */
    settled?(id: string): string | undefined;
    /** Those that the input calls unsolved start unticked. */
    wantsSolved?: boolean;
    actions: Snippet<[ids: string[]]>;
  };

  let { matches, settled = () => undefined, wantsSolved = false, actions }: Props = $props();

  const MOST_UNMATCHED = 500;

  const choices = new SvelteMap<string, boolean>();

  const { matched, unmatched } = $derived(matches);
  const open = $derived(matched.filter(({ listing }) => !settled(listing.id)));
  const done = $derived(matched.filter(({ listing }) => settled(listing.id)));
  const reasons = $derived([...new Set(done.map(({ listing }) => settled(listing.id)))]);
  const isDoubted = ({ isUnsolved }: Match) => wantsSolved && isUnsolved;
  const isTicked = (match: Match) => choices.get(match.listing.id) ?? !isDoubted(match);
  const ticked = $derived(open.filter(isTicked).map(({ listing }) => listing.id));

  function tickAll(isIn: boolean): void {
    for (const { listing } of open) choices.set(listing.id, isIn);
  }
</script>

{#snippet name({ listing }: Match)}
  {listing.title}
  <span class="caption">{otherTitle(listing)} {listing.number && `#${listing.number}`}</span>
{/snippet}

<section class="stack" aria-label="What matched">
  <div class="row">
    <h2 aria-live="polite">
      {matched.length > 0 ? `${counted(matched.length, 'problem')} matched` : 'No problem matched'}
    </h2>
    {#if open.length > 1}
      {const areAll = $derived(ticked.length === open.length)}
      <button class="button small quiet push" onclick={() => tickAll(!areAll)}>
        {areAll ? 'Untick all' : 'Tick all'}
      </button>
    {/if}
  </div>
  {#if open.length > 0}
    {@render actions(ticked)}
    <ul class="card rows">
      {#each open as match (match.listing.id)}
        <li>
          <label>
            <input
              type="checkbox"
              checked={isTicked(match)}
              onchange={({ currentTarget }) => choices.set(match.listing.id, currentTarget.checked)}
            />
            <span>
              {@render name(match)}
              {#if isDoubted(match)}<span class="tag">listed as unsolved</span>{/if}
            </span>
            <span class="caption from" title={match.text}>{match.text}</span>
          </label>
        </li>
      {/each}
    </ul>
  {/if}
  {#if done.length > 0}
    <details open={open.length === 0}>
      <summary>{numeral(done.length)} already {reasons.join(' or ')}</summary>
      <ul class="plain">
        {#each done as match (match.listing.id)}
          <li>{@render name(match)} <span class="tag">{settled(match.listing.id)}</span></li>
        {/each}
      </ul>
    </details>
  {/if}
  {#if unmatched.length > 0}
    <details open={matched.length === 0}>
      <summary>{numeral(unmatched.length)} did not match</summary>
      <p class="soft">
        Frontier has no problem by these names, or could not tell which is meant. You can
        <a href="#/new">add a problem</a> that it lacks.
      </p>
      <ul class="plain soft">
        {#each unmatched.slice(0, MOST_UNMATCHED) as text (text)}<li>{text}</li>{/each}
        {#if unmatched.length > MOST_UNMATCHED}<li>
            and {numeral(unmatched.length - MOST_UNMATCHED)} more
          </li>{/if}
      </ul>
    </details>
  {/if}
</section>

<style>
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .rows {
    max-height: min(45vh, 420px);
    overflow: auto;
  }
  .rows li + li {
    border-top: 1px solid var(--line);
  }
  label {
    display: grid;
    grid-template-columns: auto minmax(0, 3fr) minmax(0, 2fr);
    align-items: center;
    gap: 0 10px;
    padding: 6px 12px;
    overflow-wrap: anywhere;
  }
  .from {
    overflow: hidden;
    text-align: right;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  details > :not(summary) {
    margin: 6px 0 0 16px;
    font-size: 13px;
    overflow-wrap: anywhere;
  }
  @media (max-width: 600px) {
    label {
      grid-template-columns: auto minmax(0, 1fr);
    }
    input {
      grid-row: span 2;
    }
    .from {
      text-align: left;
    }
  }
</style>
