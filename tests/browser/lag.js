// With LAG=MILLISECONDS a page sends each request, and hears that a dialog has closed, so much later.
// A test that passes only because these are usually quick then fails on every machine.

/** Runs in the page. */
function addLag(lag) {
  const { fetch, setTimeout } = window; // taken now, as a test may stop the page's clock
  const pause = () => new Promise((resolve) => setTimeout(resolve, lag));
  window.fetch = (...request) => pause().then(() => fetch(...request));
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...message) {
    pause().then(() => postMessage.apply(this, message));
  };
  // The browser itself sends this event in a later task, which may wait for a frame.
  const holdBack = (event) => {
    if (!event.isTrusted || !(event.target instanceof HTMLDialogElement)) return;
    const dialog = event.target;
    event.stopImmediatePropagation();
    pause().then(() => dialog.dispatchEvent(new Event('close')));
  };
  window.addEventListener('close', holdBack, { capture: true });
}

export async function applyLag(page) {
  if (process.env.LAG) await page.addInitScript(addLag, Number(process.env.LAG));
}
