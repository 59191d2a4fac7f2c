export { isUnchanged, type Stamp, stampOf, statOf } from './stamp.js';
