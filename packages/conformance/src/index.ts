// The tests that every backend must pass.
export type { Case, CaseRequest, Expected, Step } from './case.js';
export type { BackendFactory } from './run-case.js';
export { CASES, type TestFunction, type TestOptions, testBackend } from './test-backend.js';
export { type Tree, writeTree } from './tree.js';
