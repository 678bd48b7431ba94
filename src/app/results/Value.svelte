<script lang="ts">
  import { clip, numeral } from '../../../judge/base/text.ts';
  import CopyButton from '../ui/CopyButton.svelte';
  import { firstDifference } from './difference.ts';

  interface Props {
    label: string;
    text: string;
    /** Marks the first place where `text` differs from this. */
    against?: string;
    /** Or marks this span. */
    marked?: [number, number];
    /** Shows the end as well as the start of a long text, as a log needs. */
    keepEnd?: boolean;
  }

  let { label, text, against, marked, keepEnd }: Props = $props();

  const LINE_LENGTH = 1200;
  const LEAD_IN = 120;
  const LOG_PART = 6000;

  const parts = $derived.by((): [before: string, differing?: string, after?: string] => {
    const span = marked ?? (against === undefined ? undefined : firstDifference(text, against));
    if (span) {
      const [start, end] = span;
      const before =
        start > LEAD_IN ? `…${text.slice(start - LEAD_IN, start)}` : text.slice(0, start);
      return [
        before,
        clip(text.slice(start, end), LINE_LENGTH),
        clip(text.slice(end), LINE_LENGTH),
      ];
    }
    if (text.length <= 2 * LOG_PART && keepEnd) return [text.trimEnd()];
    if (keepEnd) return [`${text.slice(0, LOG_PART)}\n…\n${text.slice(-LOG_PART).trimEnd()}`];
    // Each parameter has a line, and a long one must not hide those after it.
    const lines = text.split('\n', 41).map((line, i) => (i < 40 ? clip(line, LINE_LENGTH) : '…'));
    return [lines.join('\n')];
  });
  const shortened = $derived(parts.join('').length < text.trimEnd().length);
  const showMark = (mark: HTMLElement) =>
    void (mark.parentElement!.scrollTop = mark.offsetTop - 80);
</script>

<div class="stack tight" role="group" aria-label={label}>
  <span class="caption">
    {label}{#if shortened}&nbsp;· shortened from {numeral(text.length)} characters; Copy gives it in full{/if}
  </span>
  <div class="box">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
    <pre
      class="well"
      tabindex={text.length > 100 || keepEnd ? 0 : undefined}>{parts[0]}{#if parts[1]}<mark
          {@attach showMark}
          title="First difference">{parts[1]}</mark
        >{parts[2]}{/if}</pre>
    <span class="copy"><CopyButton {text} what={label.toLowerCase()} /></span>
  </div>
</div>

<style>
  .box {
    position: relative;
  }
  pre {
    min-height: 34px;
    max-height: 180px;
    padding-right: 36px;
    overflow: auto;
  }
  .copy {
    position: absolute;
    top: 4px;
    right: 4px;
  }
  mark {
    border-bottom: 2px solid var(--warn);
    border-radius: 2px 2px 0 0;
    background: var(--warn-soft);
    color: inherit;
  }
</style>
