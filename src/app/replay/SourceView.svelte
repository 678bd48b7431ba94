<script lang="ts">
  import { untrack } from 'svelte';
  import type { Solution } from '../../../judge/languages/language.ts';
  import { BASE_OPTIONS, createModel, monaco } from '../editor/monaco.ts';
  import { settings } from '../state/settings.svelte.ts';

  interface Props {
    solution: Solution;
    line: number;
    /** What happens at this step. */
    caption: string;
    breakpoints: Set<number>;
    /** The lines that have a step. */
    stops: number[];
  }

  let { solution, line, caption, breakpoints, stops }: Props = $props();

  let editor = $state.raw<monaco.editor.IStandaloneCodeEditor>();

  /** A line with no step passes its breakpoint to the next that has one. */
  function toggle(wanted: number): void {
    const [at] = stops.filter((stop) => stop >= wanted).sort((a, b) => a - b);
    if (at && !breakpoints.delete(at)) breakpoints.add(at);
  }

  function mount(element: HTMLElement) {
    const model = createModel(solution.source, solution.language);
    const created = monaco.editor.create(element, {
      ...BASE_OPTIONS,
      model,
      fontSize: settings.fontSize,
      readOnly: true,
      glyphMargin: true,
      folding: false,
      selectOnLineNumbers: false,
      renderLineHighlight: 'none',
      tabFocusMode: true,
      ariaLabel: 'The code being replayed',
    });
    const { GUTTER_GLYPH_MARGIN, GUTTER_LINE_NUMBERS } = monaco.editor.MouseTargetType;
    const MARGINS = [GUTTER_GLYPH_MARGIN, GUTTER_LINE_NUMBERS];
    created.onMouseDown(({ target: { type, position } }) => {
      if (position && MARGINS.includes(type)) toggle(position.lineNumber);
    });
    editor = created;
    return () => {
      created.dispose();
      model.dispose();
    };
  }

  $effect(() => {
    const whole = (at: number) => new monaco.Range(at, 1, at, 1);
    const marks = editor?.createDecorationsCollection([
      {
        range: whole(line),
        options: {
          isWholeLine: true,
          className: 'replayed-line',
          lineNumberClassName: 'replayed-number',
        },
      },
      ...[...breakpoints].map((at) => ({
        range: whole(at),
        options: { glyphMarginClassName: 'breakpoint' },
      })),
    ]);
    return () => marks?.clear();
  });

  $effect(() =>
    editor?.revealLineInCenterIfOutsideViewport(line, monaco.editor.ScrollType.Immediate),
  );

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'F9')
      toggle(editor?.hasTextFocus() ? editor.getPosition()!.lineNumber : line);
  }
</script>

<svelte:window {onkeydown} />

<div class="source">
  <div class="monaco" {@attach (element) => untrack(() => mount(element))}></div>
  <p class="caption">
    {caption} Click a line number, or press <kbd>F9</kbd>, for a breakpoint.
  </p>
</div>

<style>
  .source {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .monaco {
    flex: 1;
    min-height: 0;
  }
  p {
    padding: 4px 16px 6px;
  }
  .monaco :global {
    .replayed-line {
      background: var(--accent-soft);
      box-shadow: inset 2px 0 var(--accent);
    }
    .replayed-number {
      color: var(--accent) !important;
      font-weight: 700;
    }
    .breakpoint {
      background: radial-gradient(circle, var(--bad) 4.5px, transparent 5.5px);
    }
  }
</style>
