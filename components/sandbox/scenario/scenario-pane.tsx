import { Download, ListPlus, Plus, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { download } from '@/components/ui/download';
import { HelpLink } from '@/components/ui/help-link';
import { IconButton } from '@/components/ui/icon-button';
import { typeInFile } from '@/components/workspace/actions';
import { showDialog } from '@/components/workspace/dialogs';
import { changeScenario, useChoice } from '@/components/workspace/sandbox-choice';
import { SCENARIO } from '@/lib/workspace/history/steps';
import type { CallProps } from '../call-form';
import { Pending } from '../pending';
import { Split } from '../split';
import { ScenarioResult } from './scenario-result';
import { forgetFirstScenarios, useFirstScenario } from './use-first-scenario';
import { usePlayed } from './use-played';
import { YamlEditor } from './yaml-editor';

export function ScenarioPane(props: CallProps): ReactNode {
  const { yaml } = useChoice();
  // The draft is not stored until it is edited, so that it follows the chosen agent.
  const draft = useFirstScenario(yaml === null ? props.request : null);
  const text = yaml ?? draft.yaml;
  if (text === null) return <Pending label="Drafting a scenario…" error={draft.error} />;
  return <Scenario yaml={text} {...props} />;
}

function startAfresh(): void {
  forgetFirstScenarios();
  changeScenario(null, 'Started a new scenario.');
}

function Scenario({ yaml, roster }: CallProps & { yaml: string }): ReactNode {
  const playing = usePlayed(yaml);
  const current = playing.played?.yaml === yaml ? playing.played : null;
  const runs = current?.readings?.result.runs;

  function addStep(): void {
    if (runs)
      void showDialog(async () => (await import('./step-dialog')).StepDialog, { yaml, runs });
  }

  function addRun(): void {
    if (runs)
      void showDialog(async () => (await import('./run-dialog')).RunDialog, { yaml, runs, roster });
  }

  const controls = (
    <div className="flex h-full flex-col">
      <div className="flex shrink-0 flex-wrap items-center gap-1.5 border-b px-3 py-1.5">
        <Button size="sm" icon={Plus} disabled={!runs} onClick={addStep}>
          Add step
        </Button>
        <Button size="sm" icon={ListPlus} disabled={!runs} onClick={addRun}>
          Add run
        </Button>
        <span className="flex-1" />
        <HelpLink page="rolecall/scenarios/">Reference</HelpLink>
        <IconButton
          size="sm"
          icon={Download}
          label="Download, to run in CI"
          onClick={() => download('scenario.yaml', yaml)}
        />
        <IconButton size="sm" icon={RotateCcw} label="Start afresh" onClick={startAfresh} />
      </div>
      <YamlEditor
        yaml={yaml}
        problems={current?.problems ?? []}
        onChange={(text) => typeInFile(SCENARIO, text)}
      />
    </div>
  );
  return (
    <Split size="38%" controls={controls}>
      <ScenarioResult {...playing} />
    </Split>
  );
}
