// Measures text in the page. Each function is run there, and so stands alone.

/**
 * The texts under `root` that leave the screen's width, their button, or something that clips them, that end in an
 * ellipsis or at a line clamp, or that are squeezed to a letter or two a line.
 */
export function textsCutOff(root) {
  const SLACK = 1.5;
  const MIN_LETTERS_A_LINE = 3;
  // An engine's line shows as many whole moves as it has room for.
  const UNMEASURED = "svg, .unseen, textarea, .line .move-sign:not(:first-child)";
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && !element.closest(UNMEASURED) && getComputedStyle(element).clipPath === "none";

  function isCut(line, element) {
    // A line's box is taller than its letters. Around the table, it may lie on its side.
    const isSideways = element.closest(".facing-left, .facing-right");
    const [across, down] = isSideways ? [line.width / 6, 0] : [0, line.height / 6];
    const [left, right, top, bottom] = [line.left + across, line.right - across, line.top + down, line.bottom - down];
    let [scrollsAcross, scrollsDown, isPinnedOn] = [false, false, false];
    for (let around = element; around !== document.body; around = around.parentElement) {
      const { overflowX, overflowY, position, textOverflow, webkitLineClamp } = getComputedStyle(around);
      if (textOverflow === "ellipsis" && around.scrollWidth > around.clientWidth) return true;
      if (webkitLineClamp !== "none" && around.scrollHeight > around.clientHeight + line.height / 2) return true;
      const box = around.getBoundingClientRect();
      const bounds = (overflow) => /hidden|clip|scroll/.test(overflow) || (!isPinnedOn && around.matches("button, label, dialog, .message, .title, .plate"));
      scrollsAcross ||= overflowX === "auto" && overflowY === "hidden";
      // A fitted text may scroll only in the title of the smallest window, which is 20 pixels high.
      scrollsDown ||= overflowY === "auto" || around.matches('.title.thin > [data-fit="8"]');
      if (!scrollsAcross && (bounds(overflowX) || overflowX === "auto") && (left < box.left - SLACK || right > box.right + SLACK)) return true;
      if (!scrollsDown && bounds(overflowY) && (top < box.top - SLACK || bottom > box.bottom + SLACK)) return true;
      isPinnedOn ||= position === "absolute";
      if (around.matches("dialog")) break;
    }
    return !scrollsAcross && (left < -SLACK || right > document.documentElement.clientWidth + SLACK);
  }

  const found = [];
  const [texts, range] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), new Range()];
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (!data.trim() || !isShown(parentElement)) continue;
    range.selectNodeContents(texts.currentNode);
    const lines = [...range.getClientRects()];
    const isSqueezed = lines.length > 3 && data.length < lines.length * MIN_LETTERS_A_LINE;
    if (isSqueezed || lines.some((line) => isCut(line, parentElement))) found.push(data.trim());
  }

  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  for (const field of root.querySelectorAll("input[placeholder]")) {
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field);
    const words = field.placeholder;
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    if (field.checkVisibility() && pen.measureText(words).width > field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) + SLACK) found.push(words);
  }
  return found;
}

/** The classes of the boxes under `root` that have more to scroll to, and no shadow that says so. */
export function boxesThatScrollUnseen(root) {
  const scrollsUnseen = (box) => {
    const { overflowY, backgroundAttachment } = getComputedStyle(box);
    return overflowY === "auto" && box.scrollHeight > box.clientHeight + 2 && !backgroundAttachment.includes("local");
  };
  return [...root.querySelectorAll("*")].filter(scrollsUnseen).map((box) => box.className);
}

/** The names of the play screen's buttons that are too small, or that something covers even once they are scrolled into view. */
export function buttonsOutOfReach() {
  const isOutOfReach = (button) => {
    button.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = button.getBoundingClientRect();
    const isInWindow = x >= 0 && y >= 0 && x + width <= innerWidth && y + height <= innerHeight;
    return Math.min(width, height) < 43.5 || !isInWindow || !button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  // A message with no row of its own is meant to cover the scores.
  const covered = document.querySelector(".message.floating button") ? ", .chip" : "";
  const buttons = [...document.querySelectorAll(`.play button:enabled:not(.unseen *${covered})`)];
  return buttons.filter((it) => it.checkVisibility({ visibilityProperty: true }) && isOutOfReach(it)).map((it) => it.ariaLabel ?? it.textContent);
}

/** Waits until the page has followed a change of its size or language, and has fitted its texts. */
export async function settle() {
  const frame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  await frame();
  await document.fonts.ready;
  await frame();
}

/** Lays a copy of the line of news over it for each sentence, with room left for the sign of its kind. */
export function layOutNews(strip, sentences) {
  const copies = sentences.map(({ kind, sign, words }) => {
    const copy = strip.cloneNode();
    copy.innerHTML = `<div class="${kind}">${sign}<p class="fit"></p></div>`;
    copy.firstChild.style.animation = "none";
    copy.querySelector("p").textContent = words;
    strip.after(copy);
    return copy;
  });
  // The page fits every text again when a typeface arrives.
  document.fonts.dispatchEvent(new Event("loadingdone"));
  return copies;
}
