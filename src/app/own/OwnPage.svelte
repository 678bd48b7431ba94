<!-- `#/new`, and `#/edit/<id>`. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Refusal } from '../../../judge/base/fault.ts';
  import type { OwnProblem } from '../../../judge/own/format.ts';
  import type { Doubts, Pasted } from '../../../judge/own/import/paste/pasted.ts';
  import { readLocal, writeLocal } from '../../storage/local.ts';
  import { ownVersionOf } from '../state/library.svelte.ts';
  import { changeSettings } from '../state/settings.svelte.ts';
  import Lazy from '../ui/Lazy.svelte';
  import { withImporter } from './importer.ts';
  import NewProblem from './NewProblem.svelte';
  import ProblemForm from './ProblemForm.svelte';

  let { id }: { id?: string } = $props();

  /** What is typed into the form outlives the page, until it is saved or given up. */
  const key = untrack(() => `frontier/unsaved/${id ?? 'new'}`);
  let started = $state.raw(readLocal<OwnProblem>(key));
  const DOUBTS = 'frontier/unsaved/doubts';
  let doubts = $state.raw(readLocal<Doubts>(DOUBTS));

  function start(pasted: Pasted): void {
    ({ problem: started, doubts } = pasted);
    writeLocal(DOUBTS, doubts);
    if (pasted.language) changeSettings({ language: pasted.language });
  }

  async function load(problemId: string) {
    const version = await ownVersionOf(problemId);
    if (!version)
      throw new Refusal('This problem is not in this browser. It may have been deleted.');
    return { version, ...(await withImporter((importer) => importer.head(version))) };
  }
</script>

<svelte:head><title>{id ? 'Edit' : 'Add'} a problem · Frontier</title></svelte:head>

<div class="page stack loose">
  {#if id}
    <Lazy load={load(id)}>
      {#snippet children({ version, head, testCount })}<ProblemForm
          {key}
          {version}
          {testCount}
          given={head}
          unsaved={started}
        />{/snippet}
    </Lazy>
  {:else if started}
    <ProblemForm {key} {doubts} given={started} unsaved={started} />
  {:else}
    <NewProblem onstart={start} />
  {/if}
</div>
