<!-- Nothing that a link holds is stored or run until the user agrees. -->
<script lang="ts">
  import Unlink from '@lucide/svelte/icons/unlink';
  import { messageOf, Refusal } from '../../../judge/base/fault.ts';
  import { LANGUAGES } from '../../../judge/languages/language.ts';
  import { type Shared, unpackLink } from '../../../judge/own/link.ts';
  import CodeBlock from '../editor/CodeBlock.svelte';
  import { ask } from '../judging/client.ts';
  import { listingOf } from '../state/library.svelte.ts';
  import { problemHref } from '../state/route.svelte.ts';
  import Empty from '../ui/Empty.svelte';
  import Notice from '../ui/Notice.svelte';
  import { announceArrival } from './arrival.ts';
  import { addImported, withImporter } from './importer.ts';
  import Statement from './Statement.svelte';

  let { data }: { data: string } = $props();

  let failure = $state<string>();

  async function read(): Promise<Shared & { id: string; title: string }> {
    const shared = await unpackLink(data);
    const about = typeof shared.problem === 'string' ? listingOf(shared.problem) : shared.problem;
    if (!about)
      throw new Refusal('The link is to a problem that this version of Frontier does not have.');
    return { ...shared, id: about.id, title: about.title };
  }

  async function accept({ problem, solution, input }: Shared, problemId: string): Promise<void> {
    try {
      if (typeof problem !== 'string') {
        const packed = await withImporter((importer) => importer.edited(problem));
        await addImported([packed], { staysHere: true });
      }
      const [answered] =
        input && typeof problem === 'string' ? await ask('answer', { problemId }, input) : [];
      if (answered?.kind === 'refused')
        throw new Refusal(`Its case is not valid. ${answered.error}`);
      announceArrival({ problemId, solution, args: answered?.args });
      location.replace(problemHref(problemId));
    } catch (error) {
      failure = messageOf(error);
    }
  }
</script>

<svelte:head><title>Shared with you · Frontier</title></svelte:head>

{#await read() then shared}
  {const { id, title, problem, solution, input } = shared}
  <div class="page">
    <div class="card stack">
      <span class="caption">Shared with you</span>
      <h1>{title}</h1>
      <p class="soft">
        {#if typeof problem !== 'string'}{listingOf(id)
            ? `This updates your problem “${listingOf(id)!.title}”, and keeps what you added to it.`
            : 'This adds a problem to your list.'} Any code in it runs only in the sandbox.{/if}
        {#if solution}The solution takes the place of your {LANGUAGES[solution.language].title} draft,
          which History keeps.{/if}
        Nothing has been stored or run yet.
      </p>
      {#if failure}<Notice tone="error">{failure}</Notice>{/if}
      <div class="row">
        <button class="button primary" onclick={() => accept(shared, id)}>
          {typeof problem === 'string' ? 'Open' : 'Add and open'}
        </button>
        <a class="button" href="#/">No, thanks</a>
      </div>
      {#if typeof problem !== 'string'}<Statement
          text={problem.statement}
          images={problem.images}
        />{/if}
      {#if input}<h2>A case for the visualiser</h2>
        <pre class="well">{input.slice(0, 2000)}</pre>{/if}
      {#if solution}<details>
          <summary>The solution</summary><CodeBlock {...solution} />
        </details>{/if}
    </div>
  </div>
{:catch error}
  <h1 class="unseen">A damaged link</h1>
  <Empty icon={Unlink} title="This link cannot be opened" text={messageOf(error)}>
    <a class="button" href="#/problems">See all problems</a>
  </Empty>
{/await}

<style>
  .card {
    max-width: 720px;
    margin: auto;
    padding: 24px;
    overflow-wrap: anywhere;
  }
</style>
