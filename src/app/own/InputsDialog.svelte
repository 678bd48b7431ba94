<!-- Some of the inputs that Stress makes from one seed. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import { messageOf } from '../../../judge/base/fault.ts';
  import { newSeed } from '../../../judge/base/random.ts';
  import type { Solution } from '../../../judge/languages/language.ts';
  import { ask } from '../judging/client.ts';
  import Value from '../results/Value.svelte';
  import Busy from '../ui/Busy.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import { getOwnCases } from '../workspace/own-cases.ts';
  import { getProblem } from '../workspace/problem.ts';
  import { getView } from '../workspace/view.svelte.ts';

  let {
    generator,
    seed: first,
    onclose,
  }: { generator?: Solution; seed: number; onclose(): void } = $props();

  const problem = getProblem();
  const ownCases = getOwnCases();
  const view = getView();

  let seed = $state(untrack(() => first));
  const inputs = $derived(ask('someInputs', { problemId: problem.id }, seed, generator));
  const maker = $derived.by(() => {
    if (generator) return 'your generator gives';
    if (!problem.own || problem.workbench.generator) return 'the problem’s generator gives';
    return problem.calling.kind === 'stdio' ? 'the layout and its limits give' : 'the limits give';
  });

  function keep(text: string): void {
    ownCases.bring('Generated input', text);
    view.console = 'cases';
    onclose();
  }
</script>

<Dialog title="Generated inputs" wide {onclose}>
  {#snippet tools()}
    <button class="button small" onclick={() => (seed = newSeed())}><Dices />Another seed</button>
  {/snippet}
  <div class="stack">
    <p class="soft">Some of what {maker} from seed {seed}, from short to long.</p>
    {#await inputs}
      <Busy text="Making inputs…" />
    {:then texts}
      <div class="inputs">
        {#each texts as text, at (at)}
          <div class="stack tight">
            <Value label="Input {at + 1}" {text} />
            <div>
              <button
                class="button small quiet"
                aria-label="Add input {at + 1} to my cases"
                onclick={() => keep(text)}
              >
                <Plus />Add to my cases
              </button>
            </div>
          </div>
        {/each}
      </div>
    {:catch error}
      <Notice tone="warning">{messageOf(error)}</Notice>
    {/await}
  </div>
</Dialog>

<style>
  .inputs {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 220px), 1fr));
    align-items: start;
    gap: 12px;
  }
</style>
