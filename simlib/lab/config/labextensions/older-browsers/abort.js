// anywidget calls AbortSignal.any, new in Safari 17.4, before it has loaded a board's own script.
AbortSignal.any ??= (signals) => {
  const first = new AbortController();
  for (const signal of signals)
    if (signal.aborted) first.abort(signal.reason);
    else signal.addEventListener("abort", () => first.abort(signal.reason), { signal: first.signal });
  return first.signal;
};

// Jupyter loads this file as an extension, and expects it to answer.
(window._JUPYTERLAB ??= {})["older-browsers"] = { init() {} };
