// Says why the static site cannot start, where it cannot. It takes the place of web/support.js, and
// like it uses only the oldest syntax. docs/site.md names the same versions.
(function () {
  function hasSimd() {
    var header = [0, 97, 115, 109, 1, 0, 0, 0];
    var typeWithVector = [1, 5, 1, 96, 1, 123, 0];
    return WebAssembly.validate(new Uint8Array(header.concat(typeWithVector)));
  }

  // Only a browser that has them reads the option, and the exception keeps a worker from starting.
  function hasModuleWorkers() {
    var wasRead = false;
    var options = Object.defineProperty({}, 'type', {
      get: function () {
        wasRead = true;
        throw new Error();
      },
    });
    try {
      new Worker('about:blank', options).terminate();
    } catch (error) {
      return wasRead && !!error;
    }
    return false;
  }

  function missingFeature() {
    if (!window.WebAssembly) return 'WebAssembly';
    if (!hasSimd()) return 'WebAssembly SIMD';
    if (!hasModuleWorkers()) return 'module workers';
    if (!window.DecompressionStream) return 'DecompressionStream';
    if (!window.HTMLDialogElement) return 'dialogs';
    return CSS.supports('height', '1dvh') ? '' : 'the dvh unit';
  }

  /** Shows this in place of the page, which main.js then does not start. @param {string} reason */
  function refuse(reason) {
    if (document.documentElement.hasAttribute('data-too-old')) return;
    document.documentElement.setAttribute('data-too-old', '');
    var words = document.createElement('p');
    words.className = 'page';
    words.setAttribute('role', 'alert');
    words.textContent = reason;
    function show() {
      document.getElementsByTagName('main')[0].appendChild(words);
    }
    if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', show);
    else show();
  }

  if (location.protocol === 'file:')
    return refuse(
      'A browser does not run tengen from a file. Put this folder on any web host, or run ' +
        '"python3 -m http.server" in it and open the address that it prints.',
    );
  var missing = missingFeature();
  if (missing)
    return refuse(
      'This browser is too old for tengen, or has ' +
        missing +
        ' switched off. It needs Safari or ' +
        'iOS 16.4, Firefox 114, or Chrome or Edge 108, or a later one.',
    );
  // As when a cache still has the index.html of a version that the host has replaced.
  addEventListener(
    'error',
    function (event) {
      if (event.target === document.querySelector('script[type=module]'))
        refuse(
          'A part of tengen could not be loaded. The connection may have failed, or the site is ' +
            'being updated. Reload the page in a minute.',
        );
    },
    true,
  );
})();
