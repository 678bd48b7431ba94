<!-- How a program's input is laid out, and what that makes. -->
<script lang="ts">
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
  import { messageOf } from '../../../judge/base/fault.ts';
  import { createRandom } from '../../../judge/base/random.ts';
  import { clip } from '../../../judge/base/text.ts';
  import type { OwnProblem } from '../../../judge/own/format.ts';
  import { GUESSED_LAYOUT } from '../../../judge/own/import/notes.ts';
  import { laidOutInputs } from '../../../judge/own/layout/inputs.ts';
  import { manualHref } from '../state/route.svelte.ts';
  import { toast } from '../state/toasts.svelte.ts';
  import Notice from '../ui/Notice.svelte';
  import Doubt from './Doubt.svelte';
  import { withImporter } from './importer.ts';

  let { problem = $bindable(), doubt }: { problem: OwnProblem; doubt?: string } = $props();

  const SHOWN = { tries: 20, scale: { items: 5, variety: 9 }, characters: 400 };
  const LIMITS_EXAMPLE = '1 <= n, q <= 2*10^5\n1 <= x[i] <= 10^9\n1 <= a <= b <= n';

  const noun = $derived(problem.interactor === undefined ? 'input' : 'secret');
  const layout = $derived(problem.layout?.trim());
  const inputs = $derived.by(() => {
    const examples = problem.examples.filter(({ input }) => input.trim());
    return layout ? laidOutInputs({ layout, limits: problem.limits, examples }) : undefined;
  });
  const unread = $derived(inputs?.unread() ?? []);

  /** The longest of a few, since a short one shows little. */
  const made = $derived.by(() => {
    if (!inputs || inputs.flaw || unread.length > 0) return undefined;
    const random = createRandom('form');
    return Array.from({ length: SHOWN.tries }, () => inputs.sample(random, SHOWN.scale))
      .filter((args) => !inputs.check(args))
      .map(([text]) => text as string)
      .sort((a, b) => b.length - a.length)
      .at(0);
  });

  let said = $derived(doubt);

  async function guess(): Promise<void> {
    const { statement, examples, layout, limits } = $state.snapshot(problem);
    try {
      const guessed = await withImporter((importer) =>
        importer.guessLayout({ statement, examples }),
      );
      said = guessed
        ? GUESSED_LAYOUT
        : 'No layout was found that the statement describes and every example fits.';
      if (!guessed) return;
      Object.assign(problem, guessed);
      if (layout?.trim() || limits.trim())
        toast('The layout and limits were replaced.', {
          label: 'Undo',
          run: () => Object.assign(problem, { layout, limits }),
        });
    } catch (error) {
      said = messageOf(error);
    }
  }
</script>

<label class="stack tight">
  <span class="caption">Layout of the {noun}. With limits, it stands in for a generator.</span>
  <textarea
    rows={Math.min(8, (problem.layout ?? '').split('\n').length)}
    spellcheck="false"
    maxlength="1000"
    placeholder="n q / x[n] / q × (a b)"
    bind:value={() => problem.layout ?? '', (text) => (problem.layout = text || undefined)}
  ></textarea>
</label>
{#if layout || problem.limits}
  <label class="stack tight">
    <span class="caption">Limits, one a line</span>
    <textarea
      rows={Math.min(Math.max(4, problem.limits.split('\n').length + 1), 12)}
      spellcheck="false"
      placeholder={LIMITS_EXAMPLE}
      bind:value={problem.limits}></textarea>
  </label>
{/if}
<div class="row">
  {#if problem.statement.trim() && problem.interactor === undefined}
    <button class="button small" onclick={guess}><WandSparkles />Guess from the statement</button>
  {/if}
  <a class="caption" href={manualHref('stress', 'layouts')} target="_blank">
    How to write a layout
  </a>
</div>
<Doubt text={said} />
{#if unread.length > 0}
  <Notice tone="warning">
    No {noun} is made while these are not understood, since it might break them. Reword them, or remove
    those that promise nothing about the {noun}.
    <ul>
      {#each unread as { line }, index (index)}<li>{line}</li>{/each}
    </ul>
  </Notice>
{/if}
{#if inputs?.flaw}<Notice tone="warning">{inputs.flaw}</Notice>{/if}
{#if made}
  <div class="stack tight" role="group" aria-label="A generated {noun}">
    <span class="caption">A generated {noun}</span>
    <pre class="well">{clip(made.trimEnd(), SHOWN.characters)}</pre>
  </div>
{/if}

<style>
  ul {
    margin: 4px 0 0;
    padding-left: 18px;
  }
</style>
