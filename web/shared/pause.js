// Waiting, in milliseconds.

/** Before the solver's reply is shown, so that the move which it answers can be seen. */
export const REPLY_PAUSE = 550;

/** @param {number} time */
export const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));
