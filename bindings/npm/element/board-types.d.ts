// The types of `tengen/board`, whose interface is attributes and events.

export interface TengenBoardEventMap {
  'tengen-load': CustomEvent<null>;
  'tengen-error': CustomEvent<{ message: string }>;
  /** The reader has stepped to another node of a record. */
  'tengen-move': CustomEvent<{ move: number }>;
  /** A move in a problem has been graded. */
  'tengen-grade': CustomEvent<{
    move: string;
    mark: 'right' | 'so-far' | 'wrong' | 'unknown';
    reason: string;
  }>;
}

export class TengenBoard extends HTMLElement {}

declare global {
  interface HTMLElementTagNameMap {
    'tengen-board': TengenBoard;
  }
  interface GlobalEventHandlersEventMap extends TengenBoardEventMap {}
}
