// Runs Next.js with its telemetry off. An npm script cannot set a variable on every system.
process.env.NEXT_TELEMETRY_DISABLED = '1';
await import('next/dist/bin/next');
