// What the tabs and the workers say to one another.

/** A hash of the site's files, which its build defines. */
declare const SITE_VERSION: string;

/** `key` is unique among all tabs. The path is what follows "api/", with its query. */
interface ServiceRequest {
  key: string;
  method: string;
  path: string;
  token: string;
  body: Uint8Array<ArrayBuffer>;
}

interface ServiceAnswer {
  status: number;
  type: string;
  text: string;
  fileName: string;
}

/** A game's or a study's whole state, as JSON. */
interface Publication {
  kind: string;
  id: string;
  state: string;
}

/** `isUnsaved` if something has been shown as done that the store does not hold. */
interface Trouble {
  sentence: string;
  isOfStorage: boolean;
  isUnsaved: boolean;
}

type ToService =
  | { type: 'request'; request: ServiceRequest }
  | { type: 'stop'; key: string }
  | { type: 'follow'; tab: string; topic: Topic | null };

type FromService =
  | { type: 'answer'; key: string; answer: ServiceAnswer }
  | { type: 'publication'; publication: Publication }
  | { type: 'trouble'; trouble: Trouble | null };

/** Of two claims to run the service, one with unsaved work stands; then the later term. */
interface Claim {
  tab: string;
  term: number;
  isUnsaved: boolean;
}

type BetweenTabs =
  | { type: 'claim'; claim: Claim }
  | { type: 'ping' | 'pong' | 'leaving'; leader: string }
  | { type: 'to-service'; leader: string; message: ToService }
  | { type: 'from-service'; leader: string; message: FromService };

/** One of KataGo's networks that the user has chosen. */
interface NetworkFacts {
  name: string;
  blocks: number;
  channels: number;
  memory: number;
}

/** A worker is sent each of the first three once, with the first job that needs it. */
interface ToJobThread {
  module?: WebAssembly.Module;
  builtinModel?: Uint8Array;
  ownModel?: Uint8Array;
  /** Without one, the answer describes `ownModel`. */
  question?: string;
  usesOwnNetwork?: boolean;
}

/** From the service's worker to its tab. No message ends that worker. */
interface ToJobWorker {
  type: 'to-job';
  id: number;
  message: ToJobThread | null;
}

/** A collection as it is stored, beside its index. `created` is in milliseconds since 1970. */
interface CollectionFacts {
  id: string;
  name: string;
  games: number;
  bytes: number;
  created: number;
}

/** `name` is the last part of the path. */
interface CollectionQuestion {
  id: string;
  method: string;
  name: string;
  query: string;
  body: Uint8Array;
}

/** A question must follow the opening of its collection, whose id `open` is. */
type ToCollectionThread =
  { open: string } | { question: CollectionQuestion } | { upload: CollectionUpload };

interface CollectionUpload {
  id: string;
  name: string;
  file: Blob;
}

/** An upload tells of its `games` so far. A worker that `isSpent` can answer nothing more. */
type FromCollectionThread = { games: number } | { answer: ServiceAnswer; isSpent?: boolean };
