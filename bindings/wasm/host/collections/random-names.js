// Ids and tokens, in the form that service/tokens.h gives them.

export const ID_LENGTH = 12;
export const TOKEN_LENGTH = 22;

/** Letters and digits. @param {number} length */
export const randomName = (length) =>
  btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(48))))
    .replace(/[+/]/g, '')
    .slice(0, length);
