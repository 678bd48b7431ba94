<script lang="ts">
  import { messageOf } from '../../../judge/base/fault.ts';
  import { newProblem, type OwnProblem } from '../../../judge/own/format.ts';
  import { readPasted } from '../../../judge/own/import/pasted.ts';
  import { newId } from '../../storage/database.ts';
  import { deletedProblems, keepProblems } from '../state/library.svelte.ts';
  import Notice from '../ui/Notice.svelte';
  import FileDrop from './FileDrop.svelte';

  let { onstart }: { onstart(problem: OwnProblem): void } = $props();

  const PASTE_LIMIT = 200_000;

  let statement = $state('');
  let starter = $state('');
  let failure = $state<string>();

  function recognise(): void {
    try {
      if (statement.length > PASTE_LIMIT)
        throw new Error('That is far longer than a statement. Import large cases as files.');
      onstart(readPasted(statement, starter));
    } catch (error) {
      failure = messageOf(error);
    }
  }

  const startBlank = () =>
    onstart({
      ...newProblem(newId(), { title: 'Untitled', examples: [{ input: '', output: '' }] }),
      title: '',
    });
</script>

<div class="stack tight">
  <h1>Add a problem</h1>
  <p class="soft">It joins your list, and stays in this browser.</p>
</div>
<div class="ways">
  <section class="card stack">
    <h2>Paste a statement</h2>
    <label class="stack tight">
      <span class="caption">Copied from a judge’s page, with its title and examples</span><textarea
        rows="13"
        bind:value={statement}></textarea>
    </label>
    <label class="stack tight">
      <span class="caption">Its starter code, if it has any</span><textarea
        rows="4"
        spellcheck="false"
        bind:value={starter}></textarea>
    </label>
    {#if failure}<Notice tone="error">{failure}</Notice>{/if}
    <div>
      <button class="button primary" disabled={!statement.trim()} onclick={recognise}>
        Read it
      </button>
    </div>
  </section>
  <div class="stack">
    <section class="card stack">
      <h2>Import files</h2>
      <p class="soft">
        A Kattis, ICPC or DOMjudge package, pairs of <code>.in</code> and <code>.ans</code> files,
        or a <code>.json</code> problem.
      </p>
      <FileDrop />
    </section>
    <section class="card stack">
      <h2>Competitive Companion</h2>
      <p class="soft">
        With <code>frontier serve</code> running and this page open, one click in the extension brings
        a problem or a whole contest here.
      </p>
    </section>
    <section class="card stack">
      <h2>Write one</h2>
      <p class="soft">
        With a function’s limits and a reference, its hidden cases are made for you.
      </p>
      <div><button class="button" onclick={startBlank}>Write a problem</button></div>
    </section>
  </div>
</div>
{#if deletedProblems().length > 0}
  <details>
    <summary>Deleted problems</summary>
    {#each deletedProblems() as { id, listing, file } (id)}
      <p class="row">
        {listing.title}<button
          class="button small quiet"
          onclick={() => keepProblems([{ listing, file }])}
        >
          Restore
        </button>
      </p>
    {/each}
  </details>
{/if}

<style>
  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr));
    align-items: start;
    gap: 12px;
  }
  .card {
    padding: 16px;
  }
</style>
