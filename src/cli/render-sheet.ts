import type { ComponentProps } from 'svelte';
import { render } from 'svelte/server';
import Sheet from '../drawings/Sheet.svelte';
import { toSvgFile } from '../drawings/svg-file.ts';

export const renderSheet = (props: ComponentProps<typeof Sheet>): string =>
  toSvgFile(render(Sheet, { props }).body);
