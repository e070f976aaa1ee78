import { Play, Square } from 'lucide-react';
import type { ChangeEvent, FormEvent, ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { InlineText } from '@/components/ui/inline-text';
import { TextArea, TextInput } from '@/components/ui/input';
import { Select } from '@/components/ui/select';
import { PROVIDERS } from '@/lib/sandbox/live/providers';
import { AgentPicker, CallOptions, type CallProps } from '../call-form';
import { type LiveSettings, startLive, stopLive, useLive, useLiveSettings } from './live-store';

const MOST_TURNS = 100;

const PARTS = [
  { value: 'sub-agent', label: 'A sub-agent, on a task' },
  { value: 'main', label: 'The main agent, to see what it picks' },
] as const;

const PROVIDER_OPTIONS = PROVIDERS.map(({ name }) => ({ value: name, label: name }));

function providerNamed(name: string): (typeof PROVIDERS)[number] {
  return PROVIDERS.find((provider) => provider.name === name) ?? PROVIDERS[0];
}

/** The key goes too, so that one provider's is never sent to another. */
function switchProvider(provider: string): void {
  useLiveSettings.setState({
    provider,
    baseUrl: providerNamed(provider).baseUrl,
    key: '',
    model: '',
  });
}

export function LiveForm({ roster, request }: CallProps): ReactNode {
  const settings = useLiveSettings();
  const isRunning = useLive(({ order, end }) => order !== null && end === null);
  const { api, needsKey, hint } = providerNamed(settings.provider);
  const isMain = settings.plays === 'main';

  function bound(name: keyof LiveSettings): {
    value: string;
    onChange(event: ChangeEvent<{ value: string }>): void;
  } {
    return {
      value: settings[name],
      onChange: ({ target }) => useLiveSettings.setState({ [name]: target.value }),
    };
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (isRunning) return;
    const { baseUrl, key, model, task, mostTurns } = settings;
    const { agent, ...keys } = request;
    void startLive({
      endpoint: { api, baseUrl: baseUrl.trim(), key: key.trim(), model: model.trim() },
      request: isMain ? { main: true, ...keys } : request,
      task,
      mostTurns: Number(mostTurns),
    });
  }

  return (
    <div className="flex flex-col gap-3 p-3">
      <form className="flex flex-col gap-3" onSubmit={submit}>
        <Field label="The model plays">
          <Select
            value={settings.plays}
            options={PARTS}
            onChange={(plays) => useLiveSettings.setState({ plays })}
          />
        </Field>
        {!isMain && <AgentPicker roster={roster} request={request} />}
        <Field label={isMain ? 'Your request' : 'Task'}>
          <TextArea
            required
            rows={3}
            placeholder="Review src/shipping.ts against the README."
            {...bound('task')}
          />
        </Field>
        <Field label="Provider" hint={hint && <InlineText text={hint} />}>
          <Select value={settings.provider} options={PROVIDER_OPTIONS} onChange={switchProvider} />
        </Field>
        <Field label="Base URL">
          <TextInput
            required
            type="url"
            pattern="https?://.+"
            placeholder="https://example.com/v1"
            {...bound('baseUrl')}
          />
        </Field>
        <Field label="API key" hint="Kept in this tab’s memory, and sent only to that address.">
          {/* Not a password field, which a browser would offer to store. */}
          <TextInput
            required={needsKey}
            pattern="[ -~]*"
            className="[-webkit-text-security:disc]"
            {...bound('key')}
          />
        </Field>
        <div className="grid grid-cols-[1fr_5rem] gap-2">
          <Field label="Model id">
            <TextInput required {...bound('model')} />
          </Field>
          <Field label="Step cap">
            <TextInput required type="number" min={1} max={MOST_TURNS} {...bound('mostTurns')} />
          </Field>
        </div>
        <div className="flex gap-2">
          <Button
            type="submit"
            variant="primary"
            icon={Play}
            disabled={isRunning}
            className="flex-1"
          >
            Run
          </Button>
          <Button icon={Square} disabled={!isRunning} onClick={stopLive}>
            Stop
          </Button>
        </div>
      </form>
      <CallOptions />
    </div>
  );
}
