// A static host for the release build, and the browser to visit it with.
import { readFileSync, readdirSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  // The made-up name gives the tests a plain http origin that is not a secure context.
  args: ["--host-resolver-rules=MAP school.test 127.0.0.1"],
};

/** Every file of a built site, by its path. */
export function readSite(folder = process.env.SITE ?? "dist") {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(`${folder}/${path}`).isFile());
  return new Map(paths.map((path) => [path, readFileSync(`${folder}/${path}`)]));
}

const zipped = new WeakMap();

/**
 * Serves files, gzipped, from a sub-path on loopback. Replace `files` to deploy, or set `down`. A `quirk` is given
 * each path within the site and the usual reply, and may return a `status`, `headers`, `type` or `body` to change.
 */
export async function host(files = readSite(), base = "/a/b/") {
  const site = { files, down: false };
  const server = createServer((request, response) => {
    if (site.down) return response.destroy();
    const { pathname } = new URL(request.url, "http://localhost");
    if (!pathname.startsWith(base)) return response.writeHead(404).end();
    const path = pathname.slice(base.length);
    const name = path.replace(/(^|\/)$/, "$1index.html");
    const usual = { body: site.files.get(name), type: TYPES[extname(name)] ?? "application/octet-stream" };
    const { body, type, status = body ? 200 : 404, headers } = { ...usual, ...site.quirk?.(path, usual) };
    if (status !== 200) return response.writeHead(status, headers).end();
    if (!zipped.has(body)) zipped.set(body, gzipSync(body));
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip", "cache-control": "no-cache", ...headers });
    response.end(zipped.get(body));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${base}`;
  site.close = () => server.close().closeAllConnections();
  return site;
}
