import { rangeAt } from '../../formats/field';
import { json, strictFaultOf } from '../../formats/json';
import { FIRST_LINE } from '../../model/settings-reader';
import { parseJson } from '../../util/json';
import { code, codeList } from '../../util/wording';
import { CONFIG_FILE } from '../../workspace/config-file';
import { type TextFile, textAt, textFile } from '../../workspace/files';
import { configSchemaWith, readConfig } from '../config';
import type { Report, Rule } from '../rule';

interface Facts {
  /** Null when the file is not JSON. */
  key: string | null;
  isUnknown: boolean;
  /** The values that it may have, where there are few. */
  choices: string[];
}

function reportOn(file: TextFile): Report<Facts> {
  const outline = json.parse(file);
  const strict = strictFaultOf(file, outline);
  const [issue] = configSchemaWith().safeParse(parseJson(file.text.trim())).error?.issues ?? [];
  if (strict || !issue)
    return { range: strict?.range, facts: { key: null, isUnknown: false, choices: [] } };

  const isUnknown = issue.code === 'unrecognized_keys';
  const steps = isUnknown ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
  const whole = { value: null, range: FIRST_LINE, children: outline.entries };
  const key = String(steps.findLast((step) => typeof step === 'string'));
  const choices = issue.code === 'invalid_value' ? issue.values.map(String) : [];
  return { range: rangeAt(whole, steps), facts: { key, isUnknown, choices } };
}

export const invalidConfig: Rule<Facts> = {
  id: 'invalid-config',
  title: '`rolecall.json` cannot be used',
  severity: 'error',
  evidence: 'documented',
  explanation:
    '`rolecall.json` names the hosts in use, and says which files and rules are checked. When it ' +
    'cannot be read, every file is checked by every rule.',
  example: () => ({
    bad: { [CONFIG_FILE]: '{ "disable": ["unknown-key"] }\n' },
    good: { [CONFIG_FILE]: '{ "off": ["unknown-key"] }\n' },
  }),

  *checkWorkspace({ situation: { files } }) {
    if (readConfig(files)) return;
    yield { ...reportOn(textFile(textAt(files, CONFIG_FILE) ?? '')), path: CONFIG_FILE };
  },

  word({ key, isUnknown, choices }) {
    const loss = 'so nothing in this file applies.';
    const shape =
      'Write it as `{ "hosts": ["id"], "ignore": ["glob"], "off": ["rule"], "severity": { "rule": "note" }, "files": [{ "path": "glob", "off": ["rule"] }] }`.';
    if (key === null)
      return { message: `This is not one object of strict JSON, ${loss}`, remedy: shape };
    return {
      message: `${code(key)} ${isUnknown ? 'is not a key here' : 'lacks a value that it takes'}, ${loss}`,
      remedy: choices.length > 0 ? `Write ${codeList(choices, 'or', choices.length)}.` : shape,
    };
  },
};
