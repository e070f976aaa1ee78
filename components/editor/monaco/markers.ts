import type { Marker } from '@/lib/assist/reports';
import type { Severity, WordedFinding } from '@/lib/check/finding';
import { spelledOut } from '@/lib/util/wording';
import { applyFix, rulePath } from '../problems/finding-actions';
import { docsUrl, monaco, rangeIn } from './monaco';

const FIX_COMMAND = 'rolecall.fix';

const SEVERITIES: Record<Severity, monaco.MarkerSeverity> = {
  error: monaco.MarkerSeverity.Error,
  warning: monaco.MarkerSeverity.Warning,
  note: monaco.MarkerSeverity.Info,
};

let shown: readonly Marker[] = [];
let revealing: string[] = [];

/** Writes out, after the place where it hides, what cannot be seen. */
function reveal(model: monaco.editor.ITextModel, markers: readonly Marker[]): void {
  const decorations = markers.flatMap(({ finding: { revealed }, range }) => {
    if (revealed === undefined) return [];
    const after = {
      content: ` hidden: ${spelledOut(revealed)} `,
      inlineClassName: 'revealed-text',
    };
    return { range: rangeIn(model, range), options: { after } };
  });
  revealing = model.deltaDecorations(revealing, decorations);
}

export function showMarkers(model: monaco.editor.ITextModel, markers: readonly Marker[]): void {
  shown = markers;
  const data = markers.map(({ finding, range }) => ({
    ...rangeIn(model, range),
    severity: SEVERITIES[finding.severity],
    message: `${finding.message}\n${finding.remedy}`.replace(/`([^`]+)`/g, '“$1”'),
    code: { value: finding.rule, target: monaco.Uri.parse(docsUrl(rulePath(finding))) },
  }));
  monaco.editor.setModelMarkers(model, 'rolecall', data);
  reveal(model, markers);
}

/** A fix goes through the store, not the model: it may move a file or change a byte order mark. */
export function registerQuickFixes(): void {
  monaco.editor.registerCommand(FIX_COMMAND, (_accessor, finding: WordedFinding) =>
    applyFix(finding),
  );
  monaco.languages.registerCodeActionProvider('*', {
    provideCodeActions(model, selection) {
      const actions = shown.flatMap(({ finding, range }) => {
        const { startLineNumber, endLineNumber } = rangeIn(model, range);
        const isHere =
          startLineNumber <= selection.endLineNumber && selection.startLineNumber <= endLineNumber;
        if (!finding.fix || !isHere) return [];
        const { title: action, caution } = finding.fix;
        const title = (caution ? `${action}. ${caution}` : action).replaceAll('`', '');
        const command = { id: FIX_COMMAND, title, arguments: [finding] };
        return { title, kind: 'quickfix', isPreferred: !caution, command };
      });
      return { actions, dispose: () => undefined };
    },
  });
}
