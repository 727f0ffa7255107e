// A real later release: the same crate, built by Trunk with one word and one style changed.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

import { ROOT } from "./server.js";

const WORKSHOP = join(resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target"), "second-build");

export const NEW_WORDS = "Your turn now";

export function buildSecond() {
  const source = join(WORKSHOP, "source");
  rmSync(source, { recursive: true, force: true });
  for (const name of [".cargo", "Cargo.toml", "Cargo.lock", "Trunk.toml", "index.html", "scripts", "src", "static"]) {
    cpSync(join(ROOT, name), join(source, name), { recursive: true });
  }
  const phrases = join(source, "src/ui/text/playing.rs");
  writeFileSync(phrases, readFileSync(phrases, "utf8").replace('"Your turn"', `"${NEW_WORDS}"`));
  appendFileSync(join(source, "static/styles/play.css"), ".title { font-style: italic; }\n");
  // Compiling the workers again would double the time, and they are files like any other here.
  const page = join(source, "index.html");
  writeFileSync(page, readFileSync(page, "utf8").replace(/<link[^>]*data-type="worker"[^>]*>/g, ""));
  const env = { ...process.env, CARGO_TARGET_DIR: join(WORKSHOP, "target"), NO_COLOR: "true" };
  execFileSync("trunk", ["build", "--release", "--offline"], { cwd: source, env, stdio: "pipe" });
  return join(source, "dist");
}
