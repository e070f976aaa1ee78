// What a layer makes Codex run or approve by itself.

import { fieldAt } from '../../formats/field';
import {
  type Autorun,
  autorunAt,
  helpersAt,
  hooksAt,
  serversAmong,
  WITH_SESSION,
} from '../../model/autorun';
import { matchesInBody } from '../../model/body';
import type { SettingsReader } from '../../model/settings-reader';
import { textAt } from '../../workspace/files';
import { existsIn, visibleByPath } from '../../workspace/links';
import type { Layer } from './layers';
import { RULES_FILE } from './settings-files';

const PREFIX_RULE = /^[ \t]*(prefix_rule\s*\((?:"(?:[^"\\\n]|\\.)*"|[^"()])*\))/gm;

function hooksOf({ root, config }: Layer, reader: SettingsReader): Autorun[] {
  const file = reader.open(`${root}hooks.json`);
  if (file && !file.fault) reader.report(file.path, 'Its hooks run once you trust them', {});
  return [config ?? [], file ?? []]
    .flat()
    .flatMap(({ path, fields }) =>
      hooksAt(fields, { path, when: 'once you have trusted it', evidence: 'documented' }),
    );
}

/** A rule allows unless it says otherwise. */
function allowedPrefixes({ root }: Layer, { files }: SettingsReader): Autorun[] {
  const paths = existsIn(files, `${root}rules`) ? [...visibleByPath(files).keys()] : [];
  const when = 'When a command starts like this: it runs outside the sandbox.';
  return paths
    .filter((path) => path.startsWith(root) && RULES_FILE.test(path))
    .flatMap((path) => {
      const text = textAt(files, path) ?? '';
      return [...matchesInBody(text, text.trim(), PREFIX_RULE)]
        .filter(({ match }) => !/decision\s*=\s*["'](prompt|forbidden)/.test(match[0]))
        .map((found) =>
          autorunAt('pre-approved', found.match[1] ?? '', found, {
            path,
            when,
            evidence: 'documented',
          }),
        );
    });
}

/** `servers` are those that no layer turns off. */
export function autorunsOfLayer(
  layer: Layer,
  servers: readonly string[],
  reader: SettingsReader,
): Autorun[] {
  if (!layer.isTrusted) return [];
  const { path = '', fields = [] } = layer.config ?? {};
  const started = fieldAt(fields, 'mcp_servers')?.children?.filter(({ key }) =>
    servers.includes(key),
  );
  return [
    ...hooksOf(layer, reader),
    ...allowedPrefixes(layer, reader),
    ...helpersAt(fields, ['notify'], { path, evidence: 'documented' }),
    ...serversAmong(started, { path, when: WITH_SESSION, evidence: 'documented' }),
  ];
}
