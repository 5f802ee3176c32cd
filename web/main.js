// The page as `tengen serve` gives it. bindings/site/main.js is the same for the static site.
import { startPage } from './page.js';
import { serverBackend } from './server/backend.js';

startPage(serverBackend);
