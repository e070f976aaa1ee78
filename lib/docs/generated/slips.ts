import { frontmatter } from '../../formats/frontmatter';
import { BOM } from '../../formats/lines';
import type { Host } from '../../model/host';
import { formatOf } from '../../model/host';
import { templateFor } from '../../model/template';
import { defaultFolders } from '../../resolve/known-folders';
import { type Load, loadReport } from '../../resolve/load-report';
import { homeFor } from '../../resolve/near-miss';
import { powersGained } from '../../resolve/powers';
import { resolve } from '../../resolve/resolve';
import { situationOf } from '../../resolve/situation';
import { textFiles } from '../../workspace/files';
import { sideBySide } from './comparison';
import type { DocumentedHost } from './host';

const WORDING = { description: 'Reviews code.', body: 'Review the change.' };

function describedAs(value: string): (text: string) => string {
  return (text) => text.replace(WORDING.description, value);
}

const withColon = describedAs('Reviews code: use often.');

/** Common ways to spoil a good file. */
const SLIPS: Record<string, (text: string) => string> = {
  'A byte order mark': (text) => `${BOM}${text}`,
  'A blank first line': (text) => `\n${text}`,
  'No closing `---`': (text) => text.replace('\n---', ''),
  'No `name`': (text) => text.replace(/^name:.*\n/m, ''),
  'No `description`': (text) => text.replace(/^description:.*\n/m, ''),
  'An empty `description:`': describedAs(''),
  'An unquoted colon in the description': withColon,
  'The same, with CRLF': (text) => withColon(text).replaceAll('\n', '\r\n'),
  'A colour of `blue`': (text) => text.replace('\ndescription', '\ncolor: blue\ndescription'),
  '`---` inside the description': describedAs('Reviews code --- use often.'),
};

function compare(good: Load, spoilt: Load): string {
  if (spoilt.definition.refusal?.stopsHost) return '**Stops the host**';
  if (spoilt.definition.status !== 'active') return 'Skipped';
  const gains = powersGained(good.access?.powers ?? null, spoilt.access?.powers ?? null);
  if (gains.length > 0) return '**Gains tools**';
  return spoilt.definition.headerState === 'read' ? 'Loads' : 'Loses its fields';
}

function outcomeOf(host: Host, slip: string): string | undefined {
  const location = homeFor(defaultFolders(host), 'agent', '');
  if (!location) return undefined;
  const { path, text } = templateFor(host, location, 'checker', WORDING);
  if (formatOf(host, path) !== frontmatter) return undefined;
  const [good, spoilt] = [text, SLIPS[slip]?.(text) ?? text].map((version) =>
    loadReport(resolve(situationOf(host.id, {}, textFiles({ [path]: version }))), path),
  );
  if (!good || !spoilt) return undefined;
  const usual = compare(good, spoilt);
  const other = compare(good, spoilt.otherReading ?? spoilt);
  return other === usual ? usual : `${usual} as documented. ${other} in the source.`;
}

/** What each host does with its own read-only sub-agent, after each slip. */
export function compareSlips(hosts: readonly DocumentedHost[]): string {
  return sideBySide(hosts, 'The file has', Object.keys(SLIPS), ({ host }, slip) =>
    outcomeOf(host, slip),
  );
}
