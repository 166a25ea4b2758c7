"""A JupyterHub for the test alone. The lines that docs/hosting.md gives are added at the end.

Not for a school: everyone shares one password and one system account.
"""

import os
from pathlib import Path

c = get_config()  # noqa: F821

public, private, proxy = os.environ["TEST_PORTS"].split()
c.JupyterHub.bind_url = f"http://127.0.0.1:{public}"
c.JupyterHub.hub_bind_url = f"http://127.0.0.1:{private}"
c.ConfigurableHTTPProxy.api_url = f"http://127.0.0.1:{proxy}"

c.JupyterHub.authenticator_class = "dummy"
c.DummyAuthenticator.password = os.environ["TEST_PASSWORD"]  # new for each run
c.Authenticator.allow_all = True

c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = str(Path.cwd() / "home" / "{username}")
c.Spawner.ip = "127.0.0.1"
c.Spawner.args = ["--allow-root", "--LabApp.expose_app_in_browser=True"]
c.Spawner.http_timeout = 120
