// Tells a browser that is too old so. It runs before the modules, which such a browser may fail to
// parse, and therefore uses only the oldest syntax. docs/server.md names the same versions.
document.addEventListener('DOMContentLoaded', function () {
  if (!document.documentElement.hasAttribute('data-too-old')) return;
  var words = document.createElement('p');
  words.className = 'page';
  words.setAttribute('role', 'alert');
  words.textContent =
    'This browser is too old for tengen. It needs Safari or iOS 15.4, Firefox 101, or Chrome or ' +
    'Edge 108, or a later one.';
  document.getElementsByTagName('main')[0].appendChild(words);
});

// The last of the features that the page needs to have come to each of them.
if (
  !window.HTMLDialogElement ||
  !Array.prototype.at ||
  !AbortSignal.prototype.throwIfAborted ||
  !CSS.supports('height', '1dvh')
)
  document.documentElement.setAttribute('data-too-old', '');
