import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { create } from 'zustand';
import { toast } from '@/components/ui/toast';
import { useIsWide } from '@/components/workspace/use-is-wide';
import { PlainEditor } from './plain-editor';
import type { SurfaceProps } from './surface';

const useMonaco = create<{ Editor: ComponentType<SurfaceProps> | null }>(() => ({ Editor: null }));

async function loadMonaco(): Promise<void> {
  try {
    const { MonacoEditor } = await import('../monaco/monaco-editor');
    useMonaco.setState({ Editor: MonacoEditor });
  } catch {
    const message =
      'The full editor could not be downloaded. The plain one still checks your files.';
    toast(message, { tone: 'error', action: { label: 'Try again', run: loadMonaco } });
  }
}

interface TextEditorProps extends SurfaceProps {
  /** Monaco's download waits for this, so that it does not hold up the engine's. */
  isEngineReady: boolean;
}

/** The plain editor at once, and Monaco in its place where there is room and a mouse. */
export function TextEditor({ markers, isEngineReady }: TextEditorProps): ReactNode {
  const isWide = useIsWide();
  const Editor = useMonaco((monaco) => monaco.Editor);
  const [isComposing, setIsComposing] = useState(false);

  useEffect(() => {
    if (isEngineReady && isWide && !matchMedia('(pointer: coarse)').matches) void loadMonaco();
  }, [isEngineReady, isWide]);

  if (Editor && isWide && !isComposing) return <Editor markers={markers} />;
  return (
    // Taking over in the middle of an input method's word would drop that word.
    <div
      className="h-full"
      onCompositionStart={() => setIsComposing(true)}
      onCompositionEnd={() => setIsComposing(false)}
    >
      <PlainEditor markers={markers} />
    </div>
  );
}
