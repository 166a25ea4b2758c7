"""Serve a folder of git repositories over HTTP, on this computer only, for cloning."""

import gzip
import os
import subprocess
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


class Git(BaseHTTPRequestHandler):
    """nbgitpuller makes shallow clones, and for those a server of plain files will not do."""

    def do_GET(self):
        path, _, query = self.path.partition("?")
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.headers["Content-Encoding"] == "gzip":
            body = gzip.decompress(body)
        request = os.environ | {
            "GIT_PROJECT_ROOT": str(self.server.folder),
            "GIT_HTTP_EXPORT_ALL": "1",
            "REQUEST_METHOD": self.command,
            "PATH_INFO": path,
            "QUERY_STRING": query,
            "CONTENT_TYPE": self.headers.get("Content-Type", ""),
        }
        self.send_response(200)
        self.flush_headers()
        self.wfile.write(subprocess.check_output(["git", "http-backend"], input=body, env=request))

    do_POST = do_GET


@contextmanager
def serving_git(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), Git) as server:
        server.folder = folder
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
