import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { editBetween } from '@/lib/assist/saved-text';
import { bindSurface, type Surface, type SurfaceProps } from '../surface/surface';
import { registerAssistance } from './assistance';
import { languageOf, registerColours } from './colours';
import { registerQuickFixes, showMarkers } from './markers';
import { monaco, rangeIn } from './monaco';

type Editor = monaco.editor.IStandaloneCodeEditor;
type Model = monaco.editor.ITextModel;

/** The measures match the plain editor's, so that the text stays put when Monaco takes over. */
const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  ariaLabel: 'File contents. To leave the editor, press Escape and then Tab.',
  autoIndent: 'none',
  automaticLayout: true,
  editContext: false,
  fixedOverflowWidgets: true,
  fontFamily: '"JetBrains Mono Variable", ui-monospace, monospace',
  fontSize: 13,
  lineHeight: 21,
  lineNumbersMinChars: 4,
  lineDecorationsWidth: 25,
  padding: { top: 12, bottom: 12 },
  folding: false,
  hover: { above: false },
  guides: { indentation: false },
  minimap: { enabled: false },
  overviewRulerBorder: false,
  hideCursorInOverviewRuler: true,
  scrollbar: { useShadows: false, verticalScrollbarSize: 10 },
  scrollBeyondLastLine: false,
  renderLineHighlightOnlyWhenFocus: true,
  wordWrap: 'on',
  wrappingIndent: 'none',
  wordBasedSuggestions: 'off',
  quickSuggestions: { other: true, strings: true, comments: false },
  // A list selects nothing by itself, so that Enter never replaces what was typed.
  suggest: { selectionMode: 'never', showIcons: false },
  renderFinalNewline: 'on',
  unusualLineTerminators: 'off',
};

registerColours();
registerAssistance();
registerQuickFixes();
// Monaco measures its font once, which may be before the font has arrived.
void document.fonts.ready.then(monaco.editor.remeasureFonts);

function surfaceOf(editor: Editor, model: Model): Surface {
  return {
    text: () => model.getValue(),
    open(path, text) {
      monaco.editor.setModelLanguage(model, languageOf(path));
      model.setValue(text);
      model.setEOL(monaco.editor.EndOfLineSequence.LF);
    },
    change(text) {
      const edit = editBetween(model.getValue(), text);
      model.applyEdits([{ range: rangeIn(model, edit.range), text: edit.text }]);
      // Monaco widens an edit that splits a surrogate pair.
      if (model.getValue() !== text) model.setValue(text);
    },
    selection() {
      const selection = editor.getSelection() ?? model.getFullModelRange();
      return {
        start: model.getOffsetAt(selection.getStartPosition()),
        end: model.getOffsetAt(selection.getEndPosition()),
      };
    },
    select(range) {
      editor.setSelection(rangeIn(model, range));
      editor.revealRangeInCenterIfOutsideViewport(
        rangeIn(model, range),
        monaco.editor.ScrollType.Immediate,
      );
    },
    hasFocus: () => editor.hasTextFocus(),
    focus: () => editor.focus(),
  };
}

/** Tab indents, except straight after Escape, when it leaves the editor. */
function letTabLeaveAfterEscape(editor: Editor): void {
  editor.onKeyDown(({ browserEvent: { key } }) => {
    if (key === 'Tab' || key === 'Shift') return;
    const tabFocusMode = key === 'Escape';
    if (editor.getRawOptions().tabFocusMode !== tabFocusMode)
      editor.updateOptions({ tabFocusMode });
  });
  editor.onDidBlurEditorText(() => editor.updateOptions({ tabFocusMode: false }));
}

function attach(container: HTMLElement, model: Model): () => void {
  const editor = monaco.editor.create(container, { ...OPTIONS, model });
  const binding = bindSurface(surfaceOf(editor, model));
  letTabLeaveAfterEscape(editor);
  editor.onKeyDown(({ browserEvent }) => {
    if (editor.hasTextFocus()) binding.keyPressed(browserEvent);
  });
  editor.onDidChangeModelContent(({ changes }) =>
    binding.edited(
      changes.map(({ rangeOffset: start, rangeLength, text }) => ({
        range: { start, end: start + rangeLength },
        text,
      })),
    ),
  );
  editor.onDidChangeCursorSelection(binding.selected);
  return () => {
    binding.release();
    editor.dispose();
  };
}

/** One model is enough, because text and history live in the store. */
const model = monaco.editor.createModel('');
model.updateOptions({ tabSize: 2, insertSpaces: true, trimAutoWhitespace: false });

export function MonacoEditor({ markers }: SurfaceProps): ReactNode {
  const container = useRef<HTMLDivElement>(null);
  // A layout effect, so that no keystroke can fall between the two editors.
  useLayoutEffect(() => {
    if (container.current) return attach(container.current, model);
  }, []);
  useEffect(() => showMarkers(model, markers), [markers]);
  return <div ref={container} className="h-full" />;
}
