// With LAG=MILLISECONDS a page's requests, their answers, its events and the closing of its dialogs are
// each late by a random time up to that, so they overtake one another as on a busy machine. A test that
// passes only because of their usual order then fails within a few runs.

/** Runs in the page. */
function addLag(lag) {
  const { fetch, setTimeout } = window; // taken now, as a test may stop the page's clock
  const pause = () =>
    Math.random() < 0.5
      ? Promise.resolve()
      : new Promise((resolve) => setTimeout(resolve, lag * Math.random()));

  window.fetch = async (...request) => {
    await pause();
    const response = await fetch(...request);
    await pause();
    return response;
  };

  /** Gives a function that does things late, but for each channel in their order. */
  function newQueues() {
    const latest = new WeakMap();
    return (channel, act) =>
      latest.set(channel, Promise.all([latest.get(channel), pause()]).then(act, act));
  }
  const [send, receive] = [newQueues(), newQueues()];
  for (const { prototype } of [Worker, BroadcastChannel]) {
    const { postMessage } = prototype;
    prototype.postMessage = function (...message) {
      send(this, () => postMessage.apply(this, message));
    };
  }
  for (const { prototype } of [Worker, MessagePort]) {
    const { set } = Object.getOwnPropertyDescriptor(prototype, 'onmessage');
    Object.defineProperty(prototype, 'onmessage', {
      set(listener) {
        set.call(this, listener && ((event) => receive(this, () => listener(event))));
      },
    });
  }

  // The browser itself sends this event in a later task, which may wait for a frame.
  const holdBack = (event) => {
    if (!event.isTrusted || !(event.target instanceof HTMLDialogElement)) return;
    const dialog = event.target;
    event.stopImmediatePropagation();
    pause().then(() => dialog.dispatchEvent(new Event('close')));
  };
  window.addEventListener('close', holdBack, { capture: true });
}

/** For a page, or for all the pages of a context. */
export async function applyLag(target) {
  if (process.env.LAG) await target.addInitScript(addLag, Number(process.env.LAG));
}
