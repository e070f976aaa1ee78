import { SANDBOX_LIMITS } from '../../sandbox/limits';
import { formatNumber } from '../../util/wording';
import { formatBytes, LIMITS } from '../../workspace/limits';
import { table } from './markdown';

function characters(count: number): string {
  return `${formatNumber(count)} characters`;
}

export function ownLimitsTable(): string {
  const { importFiles, importBytes } = LIMITS;
  const { runs, steps, scenarioCharacters, commandMs, patternMs } = SANDBOX_LIMITS;
  return table(
    ['Input', 'At most'],
    [
      ['A definition', formatBytes(LIMITS.definitionBytes)],
      ['Nesting in YAML', `${LIMITS.yamlDepth} levels`],
      ['Text that YAML aliases repeat', characters(LIMITS.yamlAliasText)],
      ['A header that is offered fixes', characters(LIMITS.fixedHeaderText)],
      ['A link, unpacked', formatBytes(LIMITS.linkBytes)],
      [
        'An import, or what one command reads',
        `${formatNumber(importFiles)} files and ${formatBytes(importBytes)}`,
      ],
      [
        'A scenario',
        `${formatNumber(runs)} runs, ${formatNumber(steps)} steps and ${characters(scenarioCharacters)}`,
      ],
      ['A shell command in the sandbox', `${commandMs / 1000} seconds`],
      ['A search pattern in the sandbox', `${patternMs / 1000} seconds`],
      ["One step's output", characters(SANDBOX_LIMITS.outputCharacters)],
      ['A file in the sandbox', formatBytes(SANDBOX_LIMITS.fileBytes)],
      ['All that one dry run writes', formatBytes(SANDBOX_LIMITS.writtenBytes)],
    ],
  );
}
