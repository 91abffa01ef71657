/**
 * Shows a button while a table is wider than its frame. It pages through the hidden columns, and
 * from the last goes back to the first.
 * @param {HTMLElement} frame
 * @param {HTMLButtonElement} button
 */
export function cueScrolling(frame, button) {
  const hasMore = () => frame.scrollLeft + frame.clientWidth < frame.scrollWidth - 1;
  function update() {
    button.hidden = frame.scrollWidth <= frame.clientWidth + 1;
    button.textContent = hasMore() ? 'More columns →' : '← First columns';
    frame.classList.toggle('has-more', hasMore());
  }
  button.addEventListener('click', () => {
    // Less than a whole frame, since the first column stays in place and covers some of it.
    frame.scrollTo({ left: hasMore() ? frame.scrollLeft + 0.6 * frame.clientWidth : 0 });
  });
  frame.addEventListener('scroll', update);
  const observer = new ResizeObserver(update);
  for (const box of [frame, ...frame.children]) observer.observe(box);
}
