import { toast } from '@/components/ui/toast';

/** Downloads code and uses it. When the download fails, says so and offers to try again. */
export async function withDownloaded<Code>(
  load: () => Promise<Code>,
  run: (code: Code) => unknown,
): Promise<void> {
  let code: Code;
  try {
    code = await load();
  } catch {
    toast('Part of Rolecall could not be downloaded. Check your connection.', {
      tone: 'error',
      action: { label: 'Try again', run: () => withDownloaded(load, run) },
    });
    return;
  }
  await run(code);
}
