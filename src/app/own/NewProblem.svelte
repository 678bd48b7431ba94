<script lang="ts">
  import { messageOf } from '../../../judge/base/fault.ts';
  import { newProblem } from '../../../judge/own/format.ts';
  import type { Pasted } from '../../../judge/own/import/paste/pasted.ts';
  import { newId } from '../../storage/database.ts';
  import { readLocal, writeLocal } from '../../storage/local.ts';
  import { deletedProblems, keepProblems } from '../state/library.svelte.ts';
  import Notice from '../ui/Notice.svelte';
  import { type Copy, copyOf, sourcesOf } from './clipboard.ts';
  import FileDrop from './FileDrop.svelte';

  let { onstart }: { onstart(pasted: Pasted): void } = $props();

  /** What is typed outlives the page, until it is read. */
  const KEY = 'frontier/unsaved/paste';
  const kept = readLocal<{ statement: string; starter: string; copy?: Copy }>(KEY);

  let statement = $state(kept?.statement ?? '');
  let starter = $state(kept?.starter ?? '');
  let copy = $state.raw(kept?.copy);
  let failure = $state<string>();

  const sources = $derived(sourcesOf(statement, copy));
  const keep = () => writeLocal(KEY, { statement, starter, copy });

  async function recognise(): Promise<void> {
    try {
      const { readPasted } = await import('../../../judge/own/import/paste/pasted.ts');
      onstart(readPasted(sources, starter));
      writeLocal(KEY, undefined);
    } catch (error) {
      failure = messageOf(error);
    }
  }

  function startBlank(): void {
    const blank = newProblem(newId(), { title: 'Untitled', examples: [{ input: '', output: '' }] });
    onstart({ problem: { ...blank, title: '' }, doubts: {} });
  }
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
        bind:value={statement}
        oninput={keep}
        onpaste={({ clipboardData }) => (copy = copyOf(clipboardData) ?? copy)}></textarea>
    </label>
    {#if copy && statement.trim()}
      <p class="caption" role="status">
        {sources.some(({ format }) => format === 'html')
          ? 'The page’s formatting came with it, so its powers, maths and tables are kept.'
          : 'It was changed after pasting, so it is read as plain text. To keep the page’s formatting, paste it again and edit it in the next step.'}
      </p>
    {/if}
    <label class="stack tight">
      <span class="caption">Its starter code, if it has any</span><textarea
        rows="4"
        spellcheck="false"
        bind:value={starter}
        oninput={keep}></textarea>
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
        Give a function’s limits and a reference solution, and hidden cases are generated for you.
      </p>
      <div><button class="button" onclick={startBlank}>Write a problem</button></div>
    </section>
  </div>
</div>
{#if deletedProblems().length > 0}
  <details>
    <summary>Deleted problems</summary>
    {#each deletedProblems() as version (version.id)}
      <p class="row">
        {version.listing.title}<button
          class="button small quiet"
          onclick={() => keepProblems([{ ...version, isDeleted: undefined }])}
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
