#!/usr/bin/env node
// The `grepkit` command's entry point.
// Node.js exits with 1 on a crash, which a caller of grep would take for "no match". So nothing is loaded before this.
process.on('uncaughtException', (error) => {
  console.error(`grepkit: ${error.stack ?? error}`);
  process.exit(2);
});
void import('./start.js');
