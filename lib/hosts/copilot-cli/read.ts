import { type Field, fieldAt, type Header, valueAt } from '../../formats/field';
import { blockBetween } from '../../formats/frontmatter/fences';
import { headerOf, parsedBy, textOfBlock } from '../../formats/frontmatter/library-fields';
import { loadAsLibyaml } from '../../formats/frontmatter/libyaml';
import { headerless } from '../../formats/frontmatter/yaml-header';
import { bomLength } from '../../formats/lines';
import { keysAt, splitNames, stringAt, textsOf, withNames } from '../../formats/values';
import {
  type Declaration,
  declarationOf,
  type Ignored,
  missingField,
  noHeader,
  type Refusal,
} from '../../model/declaration';
import { ruling } from '../../model/evidence';
import type { SourceFile } from '../../model/host';
import { nameFromPath } from '../../model/location';
import { badValue, refusedValues, refusing } from '../../model/shapes';
import { formatNumber } from '../../util/wording';
import type { TextFile } from '../../workspace/files';
import { pathBelow, stemOf } from '../../workspace/paths';
import { BUILT_IN_NAMES, GENERAL_PURPOSE } from './built-ins';
import { AGENT_FIELDS, DESCRIPTION_LENGTH, SKILL_FIELDS } from './fields';
import { DEFAULT_TRAITS, type Traits } from './options';

const COMMAND_FIELDS = SKILL_FIELDS.filter(({ role }) => role !== 'user-invocable');
const FENCE = /^---\p{White_Space}*$/u;
const SKILL_NAME = /^[A-Za-z0-9][A-Za-z0-9_.: -]{0,63}$/;

const RESERVED: Refusal = {
  cause: 'reserved-name',
  text: `No file may be called \`${GENERAL_PURPOSE}\`.`,
  evidence: 'ran',
  key: 'name',
};
const BAD_SKILL_NAME: Refusal = {
  cause: 'bad-name',
  text: 'Its name must start with a letter or a digit, and have at most 64 of those, spaces and `_ . : -`.',
  evidence: 'ran',
  key: 'name',
};
const TOO_LONG = badValue(
  'description',
  `Its \`description\` has more than ${formatNumber(DESCRIPTION_LENGTH)} characters.`,
  'Shorten it, and move the detail to the body.',
);
const NOT_A_CALL = ruling('ran', '`infer: false` keeps it from the model.', 'infer');
const MANUAL_ONLY = ruling(
  'ran',
  '`disable-model-invocation: true` keeps it from the model.',
  'disable-model-invocation',
);
const MODEL_ONLY = ruling(
  'documented',
  '`user-invocable: false` keeps it from you.',
  'user-invocable',
);

const LIST_NEEDS_BODY: Ignored = {
  ...ruling(
    'ran',
    'With an empty body, Copilot CLI ignores `tools` and gives the sub-agent every tool.',
    'tools',
  ),
  remedy: 'Write its prompt below the header.',
  isSerious: true,
};

function headerIn(file: TextFile): Header {
  const { text } = file;
  const block = blockBetween(text, bomLength(text), FENCE);
  if (!block) return headerless(text);
  const root = parsedBy(() => loadAsLibyaml(textOfBlock(text, block), { types: 'core' }), file);
  return headerOf(root, text.slice(block.bodyStart));
}

function hiding(fields: readonly Field[]): Pick<Declaration, 'hiddenFromModel' | 'hiddenFromUser'> {
  return {
    hiddenFromModel: valueAt(fields, 'disable-model-invocation') === true ? MANUAL_ONLY : null,
    hiddenFromUser: valueAt(fields, 'user-invocable') === false ? MODEL_ONLY : null,
  };
}

function idOf({ path, root, location }: SourceFile): string {
  const stem = pathBelow(root, path).replace(/(\.agent)?\.md$/, '');
  return location.plugin ? `${location.plugin}:${stem}` : stem.replaceAll('/', '--');
}

export function readAgent(file: SourceFile): Declaration<Traits> {
  const header = headerIn(file.content);
  const { state, fields } = header;
  const id = idOf(file);
  const name = (!file.location.plugin && stringAt(fields, 'name')) || id;
  const [list, model] = [stringAt(fields, 'tools'), stringAt(fields, 'model')];
  const tools = list === null ? textsOf(fields, 'tools') : splitNames(list);
  const models = model === null ? (textsOf(fields, 'model') ?? []) : [model];
  const { hiddenFromModel, hiddenFromUser } = hiding(fields);
  const isUninferred =
    valueAt(fields, 'infer') === false && !fieldAt(fields, 'disable-model-invocation');
  const isListVoid = tools !== null && header.body === '' && !BUILT_IN_NAMES.includes(name);
  // A void list still adds the tools that come only on request, unless it has a star.
  const widened = !tools || tools.includes('*') ? null : [...tools, '*'];
  return declarationOf(header, {
    name,
    ignored: isListVoid && widened ? [LIST_NEEDS_BODY] : [],
    description: stringAt(fields, 'description') ?? '',
    model: models[0] || null,
    tools,
    fields: withNames(file.content.text, fields, 'tools', tools),
    traits: {
      id,
      builtIn: BUILT_IN_NAMES.includes(name) ? name : null,
      tools: isListVoid ? widened : tools,
      models,
      requiresModel: valueAt(fields, 'model-policy') === 'required',
      effort: stringAt(fields, 'reasoning-effort'),
      servers: keysAt(fields, 'mcp-servers'),
      seesInstructions: valueAt(fields, 'include-custom-instructions') === true,
    },
    hiddenFromModel: isUninferred ? NOT_A_CALL : hiddenFromModel,
    hiddenFromUser,
    menuEntry: { name: `agent ${name}`, description: stringAt(fields, 'description') ?? '' },
    ...refusing([
      state !== 'read' && noHeader(header, 'ran'),
      (valueAt(fields, 'description') ?? null) === null && missingField('description', 'ran'),
      ...refusedValues(fields, AGENT_FIELDS),
      [id, name].includes(GENERAL_PURPOSE) && RESERVED,
    ]),
  });
}

function firstLinesOf(body: string): string {
  const lines = body.split('\n').map((line) => line.trim());
  const prose = lines.filter((line) => line !== '' && !line.startsWith('#'));
  return prose.slice(0, 3).join(' ').slice(0, DESCRIPTION_LENGTH);
}

export function readSkill({ path, content, location }: SourceFile): Declaration<Traits> {
  const isCommand = location.layout === 'flat';
  // A byte order mark is no white space, so it excuses a command's broken header.
  const needsHeader = !isCommand || /^\p{White_Space}*---/u.test(content.text);
  const parsed = headerIn(content);
  const header = needsHeader || parsed.state === 'read' ? parsed : headerless(content.text);
  const { state, fields, body } = header;
  const written = (
    stringAt(fields, 'name') ?? (isCommand ? stemOf(path) : nameFromPath(path))
  ).trim();
  const description = stringAt(fields, 'description') ?? firstLinesOf(body);
  const { hiddenFromModel, hiddenFromUser } = hiding(fields);
  return declarationOf(header, {
    name: written.replace(/ +/g, '-'),
    description,
    traits: DEFAULT_TRAITS,
    hiddenFromModel,
    hiddenFromUser: isCommand ? null : hiddenFromUser,
    ...refusing([
      state !== 'read' && needsHeader && noHeader(header, 'ran'),
      ...refusedValues(fields, isCommand ? COMMAND_FIELDS : SKILL_FIELDS),
      !SKILL_NAME.test(written) && BAD_SKILL_NAME,
      description.length > DESCRIPTION_LENGTH && TOO_LONG,
    ]),
  });
}
