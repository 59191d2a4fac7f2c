export type { Case, Expected, Step } from './case.js';
export { type BackendFactory, CASES, type TestFunction, testBackend } from './run.js';
export { type Tree, writeTree } from './tree.js';
