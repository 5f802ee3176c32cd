// build.js turns each of these into a module whose one export is a file in base64. Every bundler and
// CDN can carry that with no setting, which is not so of a .wasm file.
declare module 'binary:*' {
  const base64: string;
  export default base64;
}

// The text of element/worker.js or of element/style.css, with all that it imports.
declare module 'bundle:*' {
  const text: string;
  export default text;
}
