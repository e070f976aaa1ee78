#!/usr/bin/env node
import { CommanderError } from 'commander';
import { UsageError } from '../workspace/usage-error';
import { printable } from './output';
import { program } from './program';

const WRONG_CALL = 2;

// A reader such as `head` may close the pipe before the report ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_CALL;
  } else if (error instanceof UsageError) {
    process.stderr.write(`rolecall: ${printable(error.message)}\n`);
    process.exitCode = WRONG_CALL;
  } else {
    throw error;
  }
}
