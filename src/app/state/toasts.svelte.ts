const SHOWN_MS = 8000;

export interface Toast {
  message: string;
  action?: { label: string; run(): void };
}

let shown = $state.raw<Toast>();
let timer: ReturnType<typeof setTimeout>;

export const currentToast = (): Toast | undefined => shown;

export function dismissToast(): void {
  shown = undefined;
}

export function toast(message: string, action?: Toast['action']): void {
  shown = { message, action };
  clearTimeout(timer);
  timer = setTimeout(dismissToast, SHOWN_MS);
}
