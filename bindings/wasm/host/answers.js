// The answers that the host gives itself, in the form of the service's.

/** @param {number} status @param {unknown} content @returns {ServiceAnswer} */
export const jsonAnswer = (status, content) => ({
  status,
  type: 'application/json',
  text: JSON.stringify(content),
  fileName: '',
});

/** @param {number} status @param {string} code @param {string} error */
export const refusal = (status, code, error) => jsonAnswer(status, { code, error });

export const notDownloaded = () =>
  refusal(503, 'offline', 'a part of tengen could not be downloaded: check your connection');

export const outOfMemory = () =>
  refusal(503, 'memory', 'this device has too little memory for that. All that was done is kept');
