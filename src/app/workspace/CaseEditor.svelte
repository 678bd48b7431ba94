<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import { INPUT_LIMIT } from '../../../judge/base/limits.ts';
  import { counted, showBytes } from '../../../judge/base/text.ts';
  import { fieldsOf } from '../../../judge/problem/calling.ts';
  import type { ResultOf } from '../judging/client.ts';
  import Answer from '../results/Answer.svelte';
  import { inputLabel } from '../results/case-view.ts';
  import { LARGE } from '../results/excerpt.ts';
  import Value from '../results/Value.svelte';
  import { toast } from '../state/toasts.svelte.ts';
  import IconButton from '../ui/IconButton.svelte';
  import Notice from '../ui/Notice.svelte';
  import { readText } from './gather-cases.ts';
  import { BLANK, getOwnCases, type OwnCase } from './own-cases.ts';
  import { getProblem } from './problem.ts';
  import SetAside from './SetAside.svelte';
  import { getTexts } from './texts.ts';
  import Unanswered from './Unanswered.svelte';

  let { own }: { own: OwnCase } = $props();

  const problem = getProblem();
  const texts = getTexts();
  const ownCases = getOwnCases();
  const uid = $props.id();

  const CHECK_DELAY_MS = 150;
  const ERRORS_SHOWN = 3;

  const text = $derived(own.text);
  let answers = $state.raw<ResultOf<'readInput'>>();
  const errors = $derived(
    (answers ?? []).flatMap((item) =>
      item.kind === 'refused'
        ? item.error
        : item.kind === 'unanswered'
          ? (item.objection ?? [])
          : [],
    ),
  );

  $effect(() => {
    const checking = text;
    let stale = false;
    const timer = setTimeout(async () => {
      const found = await readText(problem.id, checking);
      if (!stale) answers = found;
    }, CHECK_DELAY_MS);
    return () => {
      stale = true;
      clearTimeout(timer);
    };
  });

  /** Takes a large paste past the textarea, which would take seconds to lay it out. */
  function onpaste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (pasted.length <= LARGE) return;
    event.preventDefault();
    if (pasted.length > INPUT_LIMIT) {
      return toast(`Nothing was pasted: it is larger than the limit of ${showBytes(INPUT_LIMIT)}.`);
    }
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    texts.set(own.name, value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  }

  function remove(): void {
    const removed = own;
    ownCases.remove(removed);
    toast(`${removed.title} was deleted.`, { label: 'Undo', run: () => ownCases.putBack(removed) });
  }
</script>

<SetAside name={own.name} />
<div class="stack tight">
  <div class="row head">
    {#if own.isHeld}
      <span class="caption">Too large to save: it stays until you reload or close this tab.</span>
    {:else if text.length > LARGE}
      <span class="caption">Too large to edit here.</span>
    {:else}
      <label class="caption" for={uid}>
        {inputLabel(problem)}, typed or pasted from an example
      </label>
    {/if}
    <span class="push">
      <IconButton small icon={Trash} label="Delete {own.title}" onclick={remove} />
    </span>
  </div>
  {#if text.length > LARGE}
    <Value label={inputLabel(problem)} {text} />
  {:else}
    <textarea
      id={uid}
      rows={Math.min(8, text.split('\n').length + 1)}
      spellcheck="false"
      autocapitalize="off"
      aria-invalid={errors.length > 0}
      value={text === BLANK ? '' : text}
      oninput={(event) => texts.set(own.name, event.currentTarget.value || BLANK)}
      {onpaste}></textarea>
  {/if}
</div>
{#each errors.slice(0, ERRORS_SHOWN) as error, index (index)}
  <Notice tone="error">{error}</Notice>
{/each}
{#if answers?.length === 0}
  <p class="soft">Give a value for {Object.keys(fieldsOf(problem.calling)).join(' and ')}.</p>
{:else if answers && answers.length > 1}
  <Notice>
    This holds {counted(answers.length, 'case')}. Run takes them as {own.title}.1,
    {own.title}.2 and so on.
  </Notice>
{:else if answers?.[0].kind === 'answered'}
  <Answer answered={answers[0]} />
{:else if answers?.[0].kind === 'unanswered'}
  <Unanswered input={answers[0]} />
{/if}

<style>
  .head {
    flex-wrap: nowrap;
  }
</style>
