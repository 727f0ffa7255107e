// Painting a piece's animations in software costs more than all else in a move.

/**
 * Makes every animation end at once, from the next load of the page on. Unlike reduced motion, this leaves the
 * counting at a game's end as it is.
 */
export function skipAnimations(page) {
  return page.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("#app *, #app ::before, #app ::after { animation-duration: 0s !important; transition-duration: 0s !important; }");
    document.adoptedStyleSheets = [sheet];
  });
}
