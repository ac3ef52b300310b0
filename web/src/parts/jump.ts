/** Brings a section into view, and the keyboard to it. An anchor would take the link's fragment. */
export function jumpTo(id: string): void {
  const heading = document.querySelector<HTMLElement>(`#${id} h2`);
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
  document.getElementById(id)?.scrollIntoView();
}
