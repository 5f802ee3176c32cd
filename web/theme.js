// Runs before the first paint, so that a dark page never flashes white.
{
  let theme = null;
  try {
    theme = JSON.parse(localStorage.getItem('tengen.theme') ?? 'null');
  } catch {
    // Storage is switched off, and the system's choice stands.
  }
  theme ??= matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  document.documentElement.dataset.theme = theme;
}
