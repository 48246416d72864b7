"""A loopback server for the site, with the right types and the header that embedding needs."""

import os
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

from chaturanga.site.errors import SiteError
from chaturanga.site.runtime import Files

# Our own table, since Python's `mimetypes` gets some of these wrong on Windows.
MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}


class Server(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows this would let two servers take one port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, files: Files, port: int, handler: type["Handler"] | None = None) -> None:
        self.files = files
        try:
            super().__init__(("127.0.0.1", port), handler or Handler)
        except (OSError, OverflowError) as error:
            raise SiteError(f"Cannot serve on port {port}: {error}. Choose another with --port.") from None

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"


class Handler(BaseHTTPRequestHandler):
    server: Server

    def headers_for(self, name: str) -> dict[str, str]:
        named_for_content = name.rpartition("/")[0].rpartition("/")[2].startswith(("app-", "runtime-"))
        return {
            "Content-Type": MEDIA_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream"),
            "Cache-Control": "max-age=31536000, immutable" if named_for_content else "no-cache",
            "Access-Control-Allow-Origin": "*",
        }

    def do_HEAD(self) -> bytes:
        path = unquote(urlsplit(self.path).path)
        name = (path + "index.html" if path.endswith("/") else path).removeprefix("/")
        body = self.server.files.get(name)
        if body is None:
            # Without the header, a page on another site would take this for a lost connection.
            self.send_response(HTTPStatus.NOT_FOUND)
            self.send_header("Access-Control-Allow-Origin", "*")
            self.send_header("Content-Type", MEDIA_TYPES[".txt"])
            self.end_headers()
            return b"Not found"
        self.send_response(HTTPStatus.OK)
        for header, value in (self.headers_for(name) | {"Content-Length": str(len(body))}).items():
            self.send_header(header, value)
        self.end_headers()
        return body

    def do_GET(self) -> None:
        with suppress(ConnectionError):  # the reader left
            self.wfile.write(self.do_HEAD())

    def log_message(self, format: str, *args: object) -> None:
        """Quiet: the address is all that anyone needs to read."""


def serve(files: Files, port: int) -> None:
    with Server(files, port) as server, suppress(KeyboardInterrupt):
        print(f"Chaturanga is at {server.address} (Ctrl+C stops it)", flush=True)
        server.serve_forever()
