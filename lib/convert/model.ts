import type { Models } from '../model/models';
import type { Draft } from './draft';

const PROVIDERS: readonly [pattern: RegExp, provider: string][] = [
  [/^claude-/, 'anthropic'],
  [/^(gpt-|o\d)/, 'openai'],
  [/^gemini-/, 'google'],
  [/^deepseek-/, 'deepseek'],
];

/** A family's name, such as `sonnet`, as the target writes its nearest model. */
function familyOn(target: Models, family: string): string | null {
  const alias = target.aliases.find(
    (one) => one.name === family && one.target.includes(family),
  )?.name;
  return alias ?? target.examples.find((example) => example.includes(`-${family}-`)) ?? null;
}

/** The same model as the target writes it; null when it has no way to. */
export function translateModel(reference: string, source: Models, target: Models): string | null {
  const alias = source.aliases.find(({ name }) => name === reference);
  // A tier such as `pro` is another vendor's model on another host.
  const family = alias?.target.includes(alias.name) && familyOn(target, alias.name);
  if (family) return family;
  const [, named, written = ''] =
    /^(?:([\w.-]+)(?:::|\/))?(.*)$/s.exec(alias?.target ?? reference) ?? [];
  const id = written.startsWith('claude-')
    ? written.replace(/\[1m\]$/, '').replace(/(\d)\.(\d)/, '$1-$2')
    : written;
  const provider = named ?? PROVIDERS.find(([pattern]) => pattern.test(id))?.[1];
  const translated = provider ? target.reference(provider, id) : null;
  return translated !== null && target.faultOf(translated) === null ? translated : null;
}

export function convertModel(draft: Draft): void {
  const { source, from, to } = draft.job;
  const [key] = draft.sourceKeys('model');
  const spec = draft.targetSpec('model');
  if (!key || !spec) return;
  if (source.model === null || source.model === from.models.inherit) {
    draft.report(key, 'translated', `Left out, which means ${spec.whenAbsent}.`);
    return;
  }
  const works = from.models.faultOf(source.model) === null;
  const model = works ? translateModel(source.model, from.models, to.models) : null;
  if (model === null) {
    const why = works
      ? `${to.name} has no known name for it`
      : `It does not work on ${from.name} either`;
    draft.report(key, 'dropped', `${why}, so it gets ${spec.whenAbsent}.`);
    return;
  }
  draft.fields.set(spec.key, draft.print(model));
  if (model === source.model) draft.report(key, 'kept');
  else draft.report(key, 'translated', `\`${source.model}\` becomes \`${model}\`.`);
}
