// The languages' messages, read from their catalogues.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { ROOT } from "./server.js";

const FOLDER = join(ROOT, "static/languages");
const FILES = readdirSync(FOLDER).filter((file) => !file.startsWith("."));
export const SOURCES = Object.fromEntries(FILES.map((file) => [file.replace(".ftl", ""), readFileSync(join(FOLDER, file), "utf8")]));

/** Each wording of each message, by its name. */
export function messagesOf(tag) {
  const wordings = (body) => (body.includes("->") ? [...body.matchAll(/^\s*\*?\[.*?\] (.*[^>\n])$/gm)].map(([, words]) => words) : [body.trim()]);
  return Object.fromEntries([...SOURCES[tag].matchAll(/^([a-z-]+) =(.*(?:\n .*)*)/gm)].map(([, name, body]) => [name, wordings(body)]));
}

export const storeLanguage = (page, language) => page.evaluate((language) => localStorage.setItem("hjorne:settings", JSON.stringify({ version: 1, language })), language);

/** Changes the language as another tab would, which leaves the page on its screen. Waits for the words and their typeface. */
export function switchLanguage(page, language) {
  return page.evaluate(async (language) => {
    localStorage.setItem("hjorne:settings", JSON.stringify({ version: 1, language }));
    dispatchEvent(new StorageEvent("storage"));
    const tick = () => new Promise((wake) => setTimeout(wake));
    while (document.documentElement.lang !== language) await tick();
    // After a long task Yew goes on by a timer.
    await tick();
    // A typeface is fetched when a layout first needs it.
    document.body.getBoundingClientRect();
    await document.fonts.ready;
  }, language);
}

const TOOL = '<button class="tool"></button>';
/** The kinds of line beside the board, by the names of their messages. */
export const NEWS = [
  ["refusal", '<span class="figure"></span>', /^refused-/],
  ["advice", TOOL, /^(bigger-fits|get-nearer|\w+-more-(corners|cubes|footholds))$/],
  ["news", '<span class="icon"></span>', /^(hint-|is-blocked|is-walled-in|cannot-start|has-finished|no-such-shape|not-in-hand|fits-nowhere|time-is-up)/],
];
export const TEACHING = [["news lasting", "", /^(teach-|tap-until|try-the-dashes|find-the-win)/]];

/** Every sentence of these kinds, with `name` or a paint for each of its arguments. */
export function sentences(tag, kinds, name) {
  const messages = messagesOf(tag);
  const fill = (words) => words.replace(/\{ \$\w+ \}/g, name ?? messages.yellow[0]);
  return kinds.flatMap(([kind, sign, names]) =>
    Object.keys(messages).filter((name) => names.test(name)).flatMap((name) => messages[name].map((words) => ({ kind, sign, words: fill(words) }))),
  );
}
