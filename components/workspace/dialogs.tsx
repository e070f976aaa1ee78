import { type ComponentType, Fragment, type ReactNode } from 'react';
import { create } from 'zustand';
import { withDownloaded } from './with-downloaded';

export interface DialogControls {
  onClose(): void;
}

const useOpenDialog = create<{ dialog: ReactNode; count: number }>(() => ({
  dialog: null,
  count: 0,
}));

function closeDialog(): void {
  useOpenDialog.setState({ dialog: null });
}

/** Downloads a dialog's code and opens it: `showDialog(async () => (await import('./x')).X, {})`. */
export async function showDialog<Props extends DialogControls>(
  load: () => Promise<ComponentType<Props>>,
  props: NoInfer<Omit<Props, 'onClose'>>,
): Promise<void> {
  await withDownloaded(load, (Loaded) => {
    const dialog = <Loaded {...({ ...props, onClose: closeDialog } as Props)} />;
    useOpenDialog.setState(({ count }) => ({ dialog, count: count + 1 }));
  });
}

export function DialogOutlet(): ReactNode {
  const { dialog, count } = useOpenDialog();
  return <Fragment key={count}>{dialog}</Fragment>;
}
