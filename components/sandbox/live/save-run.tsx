import { Save } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { toast } from '@/components/ui/toast';
import { callEngine } from '@/components/workspace/engine/client';
import { changeScenario, useChoice } from '@/components/workspace/sandbox-choice';
import { workspaceStore } from '@/components/workspace/store';
import type { LiveOrder, LiveRun } from '@/lib/sandbox/live/converse';
import { replayOf } from '@/lib/sandbox/result';

interface SaveRunProps {
  order: Omit<LiveOrder, 'endpoint'>;
  run: LiveRun;
  onSaved(): void;
}

/** Adds a finished run to the scenario. A run that made no call has nothing to replay. */
export function SaveRun({ order: { request, task }, run, onSaved }: SaveRunProps): ReactNode {
  const { yaml } = useChoice();
  const [isSaving, setIsSaving] = useState(false);
  const steps = replayOf(run.runs[0]?.steps ?? []);
  if (steps.length + run.notes.length === 0) return null;

  async function save(): Promise<void> {
    const { scenario, loads } = workspaceStore.getState();
    const written = {
      request,
      task,
      steps,
      remember: run.notes.join('\n') || undefined,
      answer: run.answer || undefined,
    };
    const extended = await callEngine('scenarioWithLiveRun', yaml, written);
    const now = workspaceStore.getState();
    if (now.scenario !== scenario || now.loads !== loads)
      throw new Error('The scenario changed meanwhile. Try again.');
    const deed = yaml === null ? 'Saved as a scenario' : 'Added to your scenario';
    changeScenario(extended, `${deed}, which replays without a key.`);
    onSaved();
  }

  function onClick(): void {
    setIsSaving(true);
    save()
      .catch(({ message }: Error) => toast(`Not saved. ${message}`, { tone: 'error' }))
      .finally(() => setIsSaving(false));
  }

  return (
    <Button size="sm" icon={Save} disabled={isSaving} onClick={onClick}>
      Save as scenario
    </Button>
  );
}
