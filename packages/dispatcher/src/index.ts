export type { TextPart, TextsWanted } from './actions/handler.js';
export { createDispatcher, type Dispatcher, type DispatcherOptions, type StreamOptions } from './dispatcher.js';
export { type BuiltInBackends, loadBackends } from './load-backends.js';
export type { Approach } from './rehearsal/rehearse.js';
