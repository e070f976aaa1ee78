import fc from 'fast-check';
import { loadCommandParser } from '@/lib/model/command-line';

// A fixed seed keeps CI repeatable. Set FUZZ_SEED and FUZZ_RUNS to search further.
fc.configureGlobal({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? 200),
});

// The command line and the page do this once they meet an inline command.
await loadCommandParser();
