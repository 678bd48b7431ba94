<!-- Gets the chosen language ready, and shows its download if it needs one. -->
<script lang="ts">
  import { showBytes } from '../../../judge/base/text.ts';
  import { LANGUAGES } from '../../../judge/languages/language.ts';
  import { ask } from '../judging/client.ts';
  import type { Progress } from '../judging/context.ts';
  import { settings } from '../state/settings.svelte.ts';
  import Notice from '../ui/Notice.svelte';
  import { getProblem } from './problem.ts';

  /** Someone who stays this long may submit. One who only browses is spared the generation. */
  const SUITE_AFTER_MS = 5000;

  const problem = getProblem();
  const { title, downloads } = $derived(LANGUAGES[settings.language]);

  let status = $state.raw<Progress | 'failed'>();
  let leaving = new AbortController();

  async function prepare(): Promise<void> {
    leaving.abort();
    const { signal } = (leaving = new AbortController());
    const options = { problemId: problem.id, signal, onUpdate: (to: Progress) => (status = to) };
    status = undefined;
    const isReady = await ask('warmUp', options, settings.language).then(
      () => true,
      () => false,
    );
    if (signal.aborted) return;
    // Whatever else goes wrong shows again at the first Run or Submit.
    status = isReady || downloads.length === 0 ? undefined : 'failed';
  }

  $effect(() => void prepare());

  $effect(() => {
    // A failure shows again at Submit.
    const prepareSuite = () => ask('prepareSuite', { problemId: problem.id }).catch(() => {});
    const timer = setTimeout(prepareSuite, SUITE_AFTER_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window ononline={() => status === 'failed' && prepare()} />

{#snippet retry()}
  <button class="button small" onclick={prepare}>Try again</button>
{/snippet}

{#if status === 'failed'}
  <Notice tone="warning" actions={retry}>
    {title} could not be downloaded. You can go on writing: your code is kept.
  </Notice>
{:else if status}
  <Notice>
    <label class="row">
      Downloading {title} (first time only): {showBytes(status.done)} of {showBytes(status.total)}
      <progress value={status.done} max={status.total}></progress>
    </label>
  </Notice>
{/if}

<style>
  progress {
    flex: 1;
  }
</style>
