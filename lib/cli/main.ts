#!/usr/bin/env node
import { CommanderError } from 'commander';
import { spelledOut } from '../util/wording';
import { messageOf } from './failure';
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
  } else {
    process.stderr.write(`rolecall: ${spelledOut(messageOf(error))}\n`);
    process.exitCode = WRONG_CALL;
  }
}
