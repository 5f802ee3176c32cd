// Taking records that are dropped or pasted.

/** Takes files that are dropped anywhere, and what is pasted outside a field. If a folder is among
 * them, `entries` has all that was dropped.
 * @param {(files: Blob[], entries?: FileSystemEntry[]) => void} take @param {AbortSignal} signal */
export function onFiles(take, signal) {
  const { classList } = document.body;
  /** @param {DragEvent} event */
  const drag = (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    classList.toggle('dropping', event.type === 'dragover');
    if (event.type !== 'drop') return;
    // A browser gives these only while the event lasts.
    const entries = [...event.dataTransfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    const hasFolder = entries.some(({ isDirectory }) => isDirectory);
    take([...event.dataTransfer.files], hasFolder ? entries : undefined);
  };
  /** @param {ClipboardEvent} event */
  const paste = ({ target, clipboardData }) => {
    if (!clipboardData || (target instanceof Element && target.closest('input, textarea'))) return;
    const text = clipboardData.getData('text');
    if (clipboardData.files.length) take([...clipboardData.files]);
    else if (text.trim()) take([pasted(text)]);
  };
  for (const type of /** @type {const} */ (['dragover', 'dragleave', 'drop']))
    addEventListener(type, drag, { signal });
  addEventListener('paste', paste, { signal });
}

/** With a byte-order mark, since it is UTF-8 now whatever charset it names. @param {string} text */
export const pasted = (text) => new Blob(['\ufeff', text.replace(/^\ufeff/, '')]);
