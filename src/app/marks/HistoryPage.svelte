<script lang="ts">
  import { counted } from '../../../judge/base/text.ts';
  import { daysBetween } from '../../progress/days.ts';
  import { markElsewhere } from '../../progress/elsewhere.ts';
  import type { Matches } from '../../progress/matching/match.ts';
  import { newId } from '../../storage/database.ts';
  import { setMarks } from '../../storage/marks.ts';
  import { openPlans } from '../plans/plans.svelte.ts';
  import { openHistory, today } from '../state/history.svelte.ts';
  import { planHref } from '../state/route.svelte.ts';
  import { write } from '../state/storage-health.svelte.ts';
  import { toast } from '../state/toasts.svelte.ts';
  import Notice from '../ui/Notice.svelte';
  import StorageTrouble from '../ui/StorageTrouble.svelte';
  import { changeMarks } from './change-marks.ts';
  import Imports from './Imports.svelte';
  import Preview from './Preview.svelte';
  import Source from './Source.svelte';

  const SETTLED: Record<string, string> = { solved: 'solved here', elsewhere: 'marked' };

  const [history, plans] = [openHistory(), openPlans()];

  let matches = $state.raw<Matches>();
  let purpose = $state<'solved' | 'list'>('solved');
  let name = $state('My list');
  let importedAt = $state<number>();

  const isImported = $derived(
    importedAt && history.marks.some((mark) => mark.importedAt === importedAt),
  );
  const settled = (id: string) =>
    SETTLED[history.standings.find((one) => one.id === id)?.status ?? ''];

  function outlook(ids: string[]): string {
    const last = markElsewhere(ids, history.standings, today()).at(-1)?.due;
    return last
      ? `Plans will count ${ids.length === 1 ? 'it' : 'them'} as done, with ${ids.length === 1 ? 'a review in' : 'reviews spread over the next'} ${counted(daysBetween(today(), last), 'day')}.`
      : '';
  }

  async function mark(ids: string[]): Promise<void> {
    const at = Date.now();
    const changes = markElsewhere(ids, history.standings, today(), at);
    if (
      await changeMarks(
        changes,
        `Marked ${counted(changes.length, 'problem')} as solved elsewhere.`,
      )
    )
      importedAt = at;
  }

  async function makeList(ids: string[]): Promise<void> {
    const [id, title] = [newId(), name.trim()];
    plans.set('title', id, title);
    await write(`list/${id}`, () =>
      setMarks(ids.map((problemId) => ({ set: id, problemId, isIn: true }))),
    );
    toast(`Made “${title}”.`, { label: 'Undo', run: () => plans.set('title', id, '') });
    location.hash = planHref(id);
  }

  function onmatch(found?: Matches): void {
    [matches, importedAt] = [found, undefined];
  }
</script>

<svelte:head><title>Bring your history · Frontier</title></svelte:head>

<div class="page stack loose" aria-busy={!history.ready}>
  <div class="stack tight">
    <h1>Bring your history</h1>
    <p class="soft">
      Tell Frontier what you have solved elsewhere. Plans skip those problems, and bring them back
      as reviews, a few a day. You see what matched before anything is stored.
    </p>
  </div>
  <StorageTrouble />
  <div class="stack">
    <Source {onmatch} />
    <details>
      <summary>Where to get your history</summary>
      <ul class="soft">
        <li>
          Signed in to LeetCode, open <a
            href="https://leetcode.com/api/problems/all/"
            target="_blank"
            rel="noreferrer"
          >
            leetcode.com/api/problems/all
          </a>, and paste or save all of it. Only solved problems count.
        </li>
        <li>Or copy your progress page, the rows of a spreadsheet, or a list in Markdown.</li>
        <li>
          Or choose a folder of solutions, as LeetHub or NeetCode saves them. Only the names of its
          files are read.
        </li>
      </ul>
    </details>
  </div>
  {#if matches && history.ready}
    <div class="stack">
      {#if matches.matched.length > 0}
        <div class="row purpose" role="radiogroup" aria-label="What these problems are">
          <label class="row">
            <input type="radio" name="purpose" value="solved" bind:group={purpose} />I have solved
            these
          </label>
          <label class="row">
            <input type="radio" name="purpose" value="list" bind:group={purpose} />Make a list of
            these
          </label>
        </div>
      {/if}
      {#if purpose === 'list'}
        <Preview {matches}>
          {#snippet actions(ids)}
            <div class="row">
              <input type="text" aria-label="Name of the list" maxlength="60" bind:value={name} />
              <button
                class="button primary"
                disabled={ids.length === 0 || !name.trim() || !plans.ready}
                onclick={() => makeList(ids)}
              >
                Make a list of {counted(ids.length, 'problem')}
              </button>
            </div>
          {/snippet}
        </Preview>
      {:else}
        {#if isImported}<Notice>
            They are marked as solved elsewhere, and their reviews are on your schedule.
            {#snippet actions()}<a
                class="button primary"
                href="#/"
                {@attach (link) => link.focus()}
              >
                See what is next
              </a>{/snippet}
          </Notice>{/if}
        <!-- It stays, so that an Undo comes back to the same ticks. -->
        <div hidden={!!isImported}>
          <Preview {matches} {settled} wantsSolved>
            {#snippet actions(ids)}
              <div class="row">
                <button
                  class="button primary"
                  disabled={ids.length === 0}
                  onclick={() => mark(ids)}
                >
                  Mark {ids.length} as solved elsewhere
                </button>
                <span class="soft">{outlook(ids)}</span>
              </div>
            {/snippet}
          </Preview>
        </div>
      {/if}
    </div>
  {/if}
  <Imports marks={history.marks} />
</div>

<style>
  .page {
    max-width: 800px;
  }
  ul {
    display: grid;
    gap: 4px;
    margin: 8px 0 0;
    padding-left: 20px;
  }
  .purpose {
    gap: 8px 20px;
  }
  .purpose label {
    gap: 4px;
    min-height: 28px;
  }
</style>
