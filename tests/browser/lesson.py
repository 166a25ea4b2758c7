"""Drive one open notebook: run it, wait for it, photograph it, and notice what goes wrong."""

from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT

PATIENCE = 120  # seconds; only a failing test waits this long
THEMES = {"light": "JupyterLab Light", "dark": "JupyterLab Dark"}
PANEL = "window.jupyterapp?.shell.currentWidget"
KERNEL = f"{PANEL}?.sessionContext?.session?.kernel"

# Frames, not milliseconds, so that a busy machine is given longer.
STILL = """async () => {
    let calm = 0;
    const watcher = new MutationObserver(() => { calm = 0; });
    watcher.observe(document.body, { childList: true, subtree: true });
    for (let frame = 0; calm < 12 && frame < 600; frame++, calm++) {
        await new Promise(requestAnimationFrame);
    }
    watcher.disconnect();
}"""

WIDGETS_SHOWN = """() => [
    ...document.querySelectorAll('[data-mime-type="application/vnd.jupyter.widget-view+json"]')
].every(output => output.querySelector('.lm-Widget') || /Error/.test(output.textContent))"""

BROKEN = """() => [
    ...document.querySelectorAll(
        '.sl-crash, .jupyter-widgets-error-widget, [data-mime-type="application/vnd.jupyter.error"]'
    ),
    ...[...document.querySelectorAll('.jp-OutputArea-output')].filter(output =>
        /Traceback \\(most recent call last\\)|Error displaying widget/.test(output.textContent)),
].map(element => element.textContent)"""


class View:
    """A notebook in a browser window. `page` is Playwright's page; `path` is the file."""

    def __init__(self, page, path):
        self.page, self.path = page, path
        self._script_errors = []
        self._excused = False
        page.on("pageerror", lambda error: self._note(f"{error.message}\n{error.stack}"))
        page.on("console", self._note_console)

    @property
    def activities(self):
        """A locator for the root of every widget."""
        return self.page.locator(".sl-activity")

    def ready(self):
        self.page.wait_for_selector("#rendered_cells", state="visible")
        self.page.wait_for_function(WIDGETS_SHOWN)
        self.page.evaluate(STILL)
        return self

    def axe(self, locator, impacts=("serious", "critical")):
        """axe-core's findings inside everything that `locator` matches, one line each."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE_SCRIPT)
        assert locator.count(), "There is nothing for axe-core to check."
        violations = locator.evaluate_all("async nodes => (await axe.run(nodes)).violations")
        return [
            f"{violation['id']}: {node['html'][:200]} {node['failureSummary']}"
            for violation in violations
            for node in violation["nodes"]
            if node["impact"] in impacts
        ]

    def problems(self):
        """Tracebacks and crashed widgets on the page, and errors from the widgets' scripts."""
        if self._excused:
            return []
        return self._script_errors + ([] if self.page.is_closed() else self.page.evaluate(BROKEN))

    def excuse_problems(self):
        """For a test that breaks something on purpose: return the problems, and do not fail."""
        problems, self._excused = self.problems(), True
        return problems

    def _note_console(self, message):
        if message.type == "error":
            self._note(f"{message.text}\n{message.location['url']}")

    def _note(self, error):
        # anywidget loads our scripts from blob: addresses. JupyterLab's own errors are not ours.
        # A board outlives anywidget's two-second limit on loading: see Line in board.py.
        if "[anywidget] Failed to initialize model." in error:
            return
        if "blob:" in error or "[anywidget]" in error:
            self._script_errors.append(error)


class Lesson(View):
    """A notebook in JupyterLab. Each action waits until it is over, and returns the lesson."""

    def ready(self):
        self.page.wait_for_function(f"{KERNEL}?.connectionStatus === 'connected'")
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")
        return self.idle()

    def idle(self):
        """Wait until the kernel has dealt with every click so far, and the page shows it."""
        self.page.evaluate(STILL)
        # The kernel takes messages in order, so this reply comes after all the earlier ones.
        self._await(f"{KERNEL}.requestExecute({{ code: '', silent: true }}).done")
        self.page.wait_for_function(WIDGETS_SHOWN)
        self.page.evaluate(STILL)
        return self

    def run_all(self):
        return self._command("notebook:run-all-cells").idle()

    def run_cell(self, index):
        """Run one cell, counting from 0 and including the text cells."""
        self.page.evaluate(f"jupyterapp.shell.currentWidget.content.activeCellIndex = {index}")
        return self._command("notebook:run-cell").idle()

    def restart_kernel(self):
        self._await(f"{PANEL}.sessionContext.restartKernel()")
        return self.ready()

    def save(self):
        self._await(f"{PANEL}.context.save()")
        return self

    def reload(self):
        """Load the page again. The kernel lives on, and unsaved outputs are lost."""
        self.page.once("dialog", lambda dialog: dialog.accept())
        self.page.reload()
        return self.ready()

    def change_to(self, address):
        """Close this notebook without saving it, and open another."""
        self.page.evaluate(f"{PANEL}.dispose()")
        self._command("docmanager:open", {"path": address})
        self.page.wait_for_function(f"{PANEL}?.context?.path === {address!r}")
        return self.ready()

    def set_theme(self, theme):
        """Switch to "light" or "dark"."""
        self._command("apputils:change-theme", {"theme": THEMES[theme]})
        self.page.wait_for_selector(f"body[data-jp-theme-name='{THEMES[theme]}']", state="attached")
        return self.ready()

    def screenshots(self, folder):
        """Photograph the lesson from top to bottom, a screen at a time. Returns the files."""
        scroller = self.page.locator(".jp-NotebookPanel:visible .jp-WindowedPanel-outer")
        height, screen = scroller.evaluate("node => [node.scrollHeight, node.clientHeight]")
        overlap = 60
        paths = []
        for number, top in enumerate(range(0, height - overlap, screen - overlap), start=1):
            scroller.evaluate("(node, top) => node.scrollTo({ top, behavior: 'instant' })", top)
            self.page.evaluate(STILL)
            paths.append(Path(folder) / f"{self.path.stem}-{number:02}.png")
            self.page.screenshot(path=paths[-1])
        return paths

    def _command(self, name, arguments=None):
        self._await(f"window.jupyterapp.commands.execute({name!r}, {arguments or {}})")
        return self

    def _await(self, promise):
        # Playwright puts no time limit on evaluate, and a stuck kernel must not hang the tests.
        self.page.evaluate(f"""() => new Promise((resolve, reject) => {{
            setTimeout(() => reject(new Error('JupyterLab did not finish.')), {PATIENCE * 1000});
            ({promise}).then(() => resolve(), reject);
        }})""")
