/** Swallows the second half of a double click, which would land on whatever the first brought. */
export function ignoreRepeats(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}
