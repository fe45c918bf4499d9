// A static file server on the loopback interface.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const contentTypes = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.mjs': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
};

/**
 * Serves `files` (path to text or bytes, read at each request), and all else from `folder`.
 * `requests` lists the paths asked for. Those under /harness/ are left out, and get no `headers`.
 */
export async function serve({ folder, files = {}, headers = {} }) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    if (path === '/favicon.ico') return response.writeHead(204).end();
    const underTest = !path.startsWith('/harness/');
    if (underTest) requests.push(path);
    const body = files[path] ?? (await readFile(join(folder, path)).catch(() => undefined));
    const type = contentTypes[extname(path)] ?? 'application/octet-stream';
    response
      .writeHead(body === undefined ? 404 : 200, { 'content-type': type, ...(underTest && headers) })
      .end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    requests,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
