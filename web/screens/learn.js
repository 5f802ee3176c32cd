/** @type {ScreenMaker} */ export async function learnScreen() {
  throw new Error('x');
}
