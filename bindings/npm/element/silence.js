// In place of web/shared/sound.js, since a part of somebody's page should make no sound.
export function soundMove() {}
export function soundChime() {}
