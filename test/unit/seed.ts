import fc from 'fast-check';

// A fixed seed keeps CI repeatable. Set FUZZ_SEED and FUZZ_RUNS to search further.
fc.configureGlobal({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? 200),
});
