<!-- Gets the chosen language ready, and shows its download if it needs one. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { showBytes } from '../../../judge/base/text.ts';
  import { LANGUAGES } from '../../../judge/languages/language.ts';
  import { ask } from '../judging/client.ts';
  import type { Download } from '../judging/engine-files.ts';
  import { settings } from '../state/settings.svelte.ts';
  import Notice from '../ui/Notice.svelte';
  import { getProblem } from './problem.ts';

  /** Someone who stays this long may submit. One who only browses is spared the generation. */
  const SUITE_AFTER_MS = 5000;

  const problem = getProblem();
  const { title, downloads } = $derived(LANGUAGES[settings.language]);

  let download = $state.raw<Download>();
  let hasFailed = $state(false);
  let leaving = new AbortController();

  async function prepare(): Promise<void> {
    leaving.abort();
    const { signal } = (leaving = new AbortController());
    const options = { problemId: problem.id, signal };
    hasFailed = false;
    const isReady = await ask('warmUp', options, settings.language).then(
      () => true,
      () => false,
    );
    if (signal.aborted) return;
    // Whatever else goes wrong shows again at the first Run or Submit.
    hasFailed = !isReady && downloads.length > 0;
  }

  $effect(() => void prepare());

  $effect(() => {
    function onUpdate(to?: Download): void {
      // Run and the editor try again too, so the notice of a failure may be out of date.
      if (hasFailed && to?.language === settings.language) prepare();
      download = to;
    }
    const options = { problemId: problem.id, signal: getAbortSignal(), onUpdate };
    ask('watchDownloads', options).catch(() => {});
  });

  $effect(() => {
    // A failure shows again at Submit.
    const prepareSuite = () => ask('prepareSuite', { problemId: problem.id }).catch(() => {});
    const timer = setTimeout(prepareSuite, SUITE_AFTER_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window ononline={() => hasFailed && prepare()} />

{#snippet retry()}
  <button class="button small" onclick={prepare}>Try again</button>
{/snippet}

{#if download}
  {const { language, done, total } = $derived(download)}
  <Notice>
    <label class="row">
      Downloading {LANGUAGES[language].title} (first time only): {showBytes(done)} of {showBytes(
        total,
      )}
      <progress value={done} max={total}></progress>
    </label>
  </Notice>
{:else if hasFailed}
  <Notice tone="warning" actions={retry}>
    {title} could not be downloaded. You can go on writing: your code is kept.
  </Notice>
{/if}

<style>
  progress {
    flex: 1;
  }
</style>
