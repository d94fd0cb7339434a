"""A model hub on loopback."""

import threading
import zlib
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub, file = self.server, self.server.root / self.path.lstrip("/")
        if not file.is_file():
            self.send_error(404)
            return
        version = f'"{zlib.crc32(content := file.read_bytes())}"'
        start = int(self.headers["Range"][6:-1]) if self.headers["If-Range"] == version else 0
        self.send_response(206 if start else 200)
        self.send_header("ETag", version)
        self.send_header("Content-Length", str(len(content) - start))
        self.end_headers()
        hub.sent[file.name] = len(body := content[start : hub.cut_at])
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def serving(root):
    """`cut_at` breaks the connection after so many bytes of a file. `sent` has each file's latest count."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as hub:
        hub.root, hub.cut_at, hub.sent, hub.address = root, None, {}, f"http://127.0.0.1:{hub.server_port}"
        threading.Thread(target=hub.serve_forever, args=(0.02,), daemon=True).start()
        yield hub
        hub.shutdown()
