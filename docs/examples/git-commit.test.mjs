// Runs the conformance kit on the example backend. Each case's files are committed first, since it reads no work tree.
import { execSync } from 'node:child_process';
import { test } from 'node:test';
import { testBackend } from '@grepkit/conformance';
import gitCommitBackend from './git-commit.mjs';

testBackend(test, ({ root }) => {
  const commit = 'git -c user.name=test -c user.email=test@example.com commit --allow-empty -qm files';
  execSync(`git init -q && git -c core.autocrlf=false add -f . && ${commit}`, { cwd: root });
  return gitCommitBackend({ root });
});
