// What the page has only on the static site: the notice of trouble, and the dialog about the device.
import { showingErrors } from '../../../web/shared/dialog.js';
import { button, html, setChildren } from '../../../web/shared/dom.js';
import { iconButton } from '../../../web/shared/icons.js';

/** @typedef {import('../../wasm/host/backend.js').DeviceBackend} DeviceBackend */

export const backUpButton = (label = 'Back up') =>
  button(
    label,
    showingErrors(async () => (await import('../../../web/backup/backup.js')).downloadBackup()),
  );

/** @param {DeviceBackend} backend */
export function addDeviceControls(backend) {
  const notice = html('div', { class: 'notice', role: 'alert' });
  document.body.prepend(notice);
  backend.onTrouble((trouble) => {
    const advice = trouble?.isOfStorage ? ' You can play on, but nothing new is saved.' : '';
    setChildren(
      notice,
      trouble && html('span', {}, trouble.sentence + advice),
      trouble?.isOfStorage && backUpButton('Download'),
    );
  });
  const open = showingErrors(async () => (await import('./dialog.js')).showDeviceDialog());
  document.getElementById('switches')?.append(iconButton('device', 'This device', open));
}
