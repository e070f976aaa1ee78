import { extentOf } from '../../formats/frontmatter/entries';
import type { ReadingId } from '../../model/call';
import type { Assessment } from '../../resolve/assessment';
import { definitionAt, underOtherReading } from '../../resolve/resolve';
import { entryWithRole, type MeaningContext } from '../inspect/context';
import { nameRangeOf } from '../inspect/name-range';
import { type Disagreement, describeDisagreement, disagreementOn } from '../inspect/other-reading';
import type { Rule } from '../rule';
import { describeGain, type Gain, gainOver } from '../weighing/gain';

type Facts =
  | { about: 'tools'; gain: Gain; isInSource: boolean }
  | { about: 'status'; reading: ReadingId | undefined; disagreement: Disagreement };

function byReading({
  intended,
  readers,
}: MeaningContext): [documented?: Assessment, source?: Assessment] {
  const [own, other] = intended;
  return readers[0].options.reading === 'source' ? [other, own] : [own, other];
}

export const readingsDiffer: Rule<Facts> = {
  id: 'readings-differ',
  title: 'The documentation and the source disagree on this file',
  severity: 'error',
  evidence: 'source',
  explanation:
    'Some hosts publish source that departs from their own documentation. Where the two give ' +
    'a file different outcomes, it is safest to write it so that they agree. It is an error ' +
    'when the source grants more.',
  example(sample) {
    if (sample.host.readingDifferences.length === 0) return null;
    if (sample.key('agent', 'base')) {
      return sample.lines('agent', `tools: ${sample.list(sample.tools('read', 'shell'))}`);
    }
    const good = { [sample.path('agent')]: sample.text('agent') };
    const personal = `~/${sample.path('agent')}`;
    return { bad: { ...good, [personal]: sample.text('agent', 'name: my-reader') }, good };
  },

  *checkMeaning(file) {
    const [documented, source] = byReading(file).map((assessment) => assessment?.access);
    if (!documented || !source) return;
    const more = gainOver(source, documented);
    const gain = more ?? gainOver(documented, source);
    const entry = entryWithRole(file, 'tools') ?? entryWithRole(file, 'denied-tools');
    // A guard that only the documentation has is the same for every file, and is no finding.
    if (!entry || !gain || source.grant.tools.join() === documented.grant.tools.join()) return;
    yield {
      range: extentOf(entry),
      severity:
        more && source.grant.tools.some((tool) => !documented.grant.tools.includes(tool))
          ? 'error'
          : 'warning',
      facts: { about: 'tools', gain, isInSource: more !== null },
      yieldsTo: 'line',
    };
  },

  *checkStanding(definition, resolution) {
    const disagreement =
      definition.status === 'active' ? disagreementOn(definition, resolution) : null;
    const other = disagreement && underOtherReading(resolution);
    // A refusal under the other reading has a finding of its own.
    if (!other || definitionAt(other, definition.path)?.refusal) return;
    yield {
      range: nameRangeOf(definition),
      severity: disagreement.sourceGain ? 'error' : 'warning',
      facts: { about: 'status', reading: resolution.situation.options.reading, disagreement },
    };
  },

  word(facts, host) {
    if (facts.about === 'status') {
      return {
        message: `This file is active under the ${facts.reading} reading. ${describeDisagreement(facts.disagreement)}`,
        remedy: 'Give each agent a `.md` file with the same name as its `name`, and use that once.',
      };
    }
    const gain = describeGain(facts.gain);
    return {
      message: facts.isInSource
        ? `${host.name}'s documentation ignores this list, but its published source follows it, so the sub-agent ${gain}.`
        : `Only ${host.name}'s published source follows this list. As documented, the sub-agent ${gain}.`,
      remedy: 'Choose a `base` that has the tools it needs and no more, and drop the list.',
    };
  },
};
