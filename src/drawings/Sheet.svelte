<script lang="ts">
  import type { Json } from '../../judge/json.ts';
  import type { Problem } from '../../judge/problem.ts';
  import { searchOf } from '../../judge/reference.ts';
  import { showArgsBriefly } from '../../judge/signature.ts';
  import { clip, numeral } from '../../judge/text.ts';
  import { frameAt } from '../../judge/trace/frame.ts';
  import { narrate } from '../../judge/trace/narrate.ts';
  import type { Trace } from '../../judge/trace/trace.ts';
  import Drawing from './Drawing.svelte';
  import { frameScene } from './frame-scene.ts';
  import { measure } from './measure.ts';

  /** Chosen steps of a search, as the panels of one still picture. */
  let {
    problem,
    args,
    trace,
    steps,
  }: { problem: Problem; args: Json[]; trace: Trace; steps: number[] } = $props();

  const PANEL = { width: 440, height: 340, gap: 16 };
  const STAGE = { width: 400, height: 170, top: 44 };
  const HEAD = 72;
  const LINE_LENGTH = 60;

  const columns = $derived(Math.min(2, steps.length));
  const width = $derived(columns * (PANEL.width + PANEL.gap) + PANEL.gap);
  const height = $derived(HEAD + Math.ceil(steps.length / columns) * (PANEL.height + PANEL.gap));

  const wrap = (text: string) =>
    text.match(new RegExp(`\\S.{0,${LINE_LENGTH}}(?= |$)`, 'g'))?.slice(0, 3) ?? [];

  function panel(step: number) {
    const search = searchOf(problem);
    const frame = frameAt(trace, step);
    const scene = frameScene(problem, args, trace, frame);
    const size = measure(scene);
    const scale = Math.min(1.8, STAGE.width / size.width, STAGE.height / size.height);
    const labels = frame.queue
      .slice(0, 12)
      .map((state) => search.label(trace.states[state], ...args));
    return {
      scene,
      scale,
      x: (PANEL.width - size.width * scale) / 2,
      y: STAGE.top + (STAGE.height - size.height * scale) / 2,
      sentence: narrate(search, args, trace, step),
      queue: clip(`Queue (${numeral(frame.queue.length)}): ${labels.join('  ') || 'empty'}`, 58),
      visited: `Visited: ${numeral(frame.distances.length)}   Frontier: ${numeral(frame.frontier.length)}   Distance: ${frame.event?.dist ?? '–'}`,
    };
  }
</script>

<svg
  xmlns="http://www.w3.org/2000/svg"
  class="sheet"
  viewBox="0 0 {width} {height}"
  {width}
  {height}
>
  <title>{problem.title}: the reference search</title>
  <rect class="paper" {width} {height} />
  <text class="heading" x={PANEL.gap} y="32">{problem.title}</text>
  <text class="data" x={PANEL.gap} y="54">
    {clip(showArgsBriefly(problem, args), 60 * columns)}
  </text>
  {#each steps as step, index (index)}
    {const { scene, scale, x, y, sentence, queue, visited } = $derived(panel(step))}
    <g
      transform="translate({PANEL.gap + (index % columns) * (PANEL.width + PANEL.gap)} {HEAD +
        Math.floor(index / columns) * (PANEL.height + PANEL.gap)})"
    >
      <rect class="panel" width={PANEL.width} height={PANEL.height} rx="10" />
      <text class="step" x="16" y="26">Step {numeral(step)} of {numeral(trace.kind.length)}</text>
      <g transform="translate({x} {y})"><Drawing {scene} {scale} label="Step {step}" /></g>
      {#each wrap(sentence) as line, row (row)}<text class="words" x="16" y={242 + 18 * row}>
          {line}
        </text>{/each}
      <text class="data" x="16" y="304">{queue}</text>
      <text class="data" x="16" y="322">{visited}</text>
    </g>
  {/each}
</svg>
