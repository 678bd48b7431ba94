/**
 * When the control that has the focus is removed or disabled, browsers drop the focus to the top
 * of the page. This attachment hands it to the element's `fallback` instead.
 */
export const keepFocus = (fallback: string) => (element: HTMLElement) => {
  let last: Element | undefined;
  element.addEventListener('focusin', ({ target }) => (last = target as Element));
  // A click elsewhere takes the focus away on purpose.
  const forget = () => (last = undefined);
  addEventListener('pointerdown', forget);

  const observer = new MutationObserver(() => {
    if (!last || (last.isConnected && !last.matches(':disabled'))) return;
    const { activeElement, body } = document;
    if (activeElement !== body && activeElement !== last) return void forget();
    element.querySelector<HTMLElement>(fallback)?.focus({ preventScroll: true });
  });
  observer.observe(element, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  return () => {
    observer.disconnect();
    removeEventListener('pointerdown', forget);
  };
};
