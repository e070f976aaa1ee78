const MANY_FILES = 1000;

/**
 * V8's inlining compiler works on another thread for longer than a command lasts, which costs a
 * large check a sixth of its time. Changing a flag has a small cost too, so a small one is left be.
 */
export async function tuneFor(fileCount: number): Promise<void> {
  if (fileCount >= MANY_FILES) (await import('node:v8')).setFlagsFromString('--no-turbo-inlining');
}
