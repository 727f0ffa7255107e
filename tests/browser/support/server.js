// A static server that sets no special headers, as GitHub Pages is. Each test has its own.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const DIST = join(ROOT, "dist");

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".json": "application/json",
  ".txt": "text/plain; charset=utf-8",
  ".webmanifest": "application/manifest+json",
};

/** `mounts` maps each URL path to a folder. `intercept(path, response)` may answer in the server's place. */
export async function serve(mounts = { "/": DIST }) {
  const site = { mounts, intercept: () => false };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    if (site.intercept(path, response)) return;
    // The tests prepare storage from an SVG file, for which Chromium looks for an icon.
    if (path === "/favicon.ico") return response.writeHead(204).end();
    const mount = Object.keys(site.mounts).findLast((prefix) => path.startsWith(prefix));
    try {
      const file = join(site.mounts[mount], path.slice(mount.length) || "index.html");
      const body = await readFile(file);
      response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream", "Cache-Control": "max-age=600" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.port = server.address().port;
  site.url = `http://127.0.0.1:${site.port}/`;
  site.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}
