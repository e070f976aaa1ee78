import { expect, test } from 'vitest';
import { hostById } from '@/lib/hosts/registry';
import { resolve } from '@/lib/resolve/resolve';
import { spawn } from '@/lib/resolve/spawn';
import { loadCases, situationOfCase } from '@/test/support/cases';

/** The cases whose outcome changes under the documented reading, by the difference that explains it. */
const EXPLAINED = {
  neox: {
    'default-type': [
      'unknown-base-becomes-shell',
      'comment-after-base-becomes-shell',
      'omitted-type-is-shell',
    ],
    'tool-lists': [
      'tools-replace-the-base',
      'comma-string-tools-gives-none',
      'comment-line-ends-a-list',
      'disallowed-list-subtracts',
      'delegation-tools-cannot-be-granted',
      'foreign-and-legacy-names-match-nothing',
    ],
    'configured-model': ['configured-default-beats-main-model'],
  },
  vixl: {
    syntax: [
      'broken-yaml-is-plain-text',
      'bom-hides-frontmatter',
      'leading-blank-line-keeps-only-description',
      'closing-fence-is-a-prefix',
      'last-duplicate-wins-even-when-indented',
      'block-scalars-leave-their-marker',
      'trailing-comment-stays-in-value',
      'escapes-are-not-decoded',
      'yaml-block-list-means-no-limit',
      'unquoted-flow-list-means-no-limit',
    ],
    extension: ['which-files-count'],
    'reserved-name': ['reserved-name-still-spawns'],
    'default-description': [
      'no-frontmatter-uses-first-prose-line',
      'missing-description-shows-raw-line',
      'empty-model-voids-all-fields',
      'unclosed-fence',
    ],
    'parent-folder': ['borrowed-folder-fails-to-load'],
    'overlay-key': ['project-stem-overlays-personal', 'same-name-field-personal-is-found-first'],
  },
};

function outcomeUnder(reading, testCase) {
  const resolution = resolve(situationOfCase(testCase, { reading }));
  const definitions = resolution.definitions
    .map(({ path, kind, status, name, description, model, tools, userInvocable }) =>
      JSON.stringify([path, kind, status, name, description, model, tools, userInvocable]),
    )
    .sort();
  const { ok, model, tools } = testCase.spawn ? spawn(resolution, testCase.spawn.request) : {};
  return JSON.stringify([definitions, ok, model, tools]);
}

test.each(Object.entries(EXPLAINED))(
  'on %s the readings differ only as declared',
  (id, explained) => {
    const differing = loadCases(`${id}-source`).filter(
      (testCase) => outcomeUnder('source', testCase) !== outcomeUnder('documented', testCase),
    );
    expect(differing.map((testCase) => testCase.id).sort()).toEqual(
      Object.values(explained).flat().sort(),
    );
    const declared = hostById(id).readingDifferences.map((difference) => difference.id);
    expect(declared).toEqual(expect.arrayContaining(Object.keys(explained)));
  },
);
