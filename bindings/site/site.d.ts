// The types of the site's shell.

// What build.js defines for the service worker, besides SITE_VERSION.
declare const SITE_PAGE: string;
/** The SHA-256 of each file in the version's folder. */
declare const SITE_DIGESTS: Record<string, string>;

// These pass between the page of one version and the service worker of another, so they must stay
// as they are.
/** A worker's answer to any message from a tab. */
type UpdateOffer = { version: string; isOnlyTab: boolean };
/** Why an offline copy could not be made, or "" if it was. */
type CopyReport = { failure: string };

// What is used of a service worker's scope. TypeScript's own library for workers cannot be loaded
// beside that for pages.
interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}
interface FetchEvent extends ExtendableEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
interface TabClient {
  id: string;
  url: string;
  postMessage(report: CopyReport): void;
}
interface ServiceWorkerEvents {
  install: ExtendableEvent;
  activate: ExtendableEvent;
  fetch: FetchEvent;
  message: ExtendableEvent & { source: TabClient; ports: MessagePort[] };
}
interface ServiceWorkerScope {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: ClientQueryOptions): Promise<TabClient[]>;
  };
  addEventListener<Type extends keyof ServiceWorkerEvents>(
    type: Type,
    listener: (event: ServiceWorkerEvents[Type]) => void,
  ): void;
}

interface Window {
  launchQueue?: {
    setConsumer(consumer: (launch: { files: FileSystemFileHandle[] }) => void): void;
  };
}
