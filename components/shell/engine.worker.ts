import * as audit from '@/components/audit/engine-methods';
import * as editor from '@/components/editor/engine-methods';
import * as project from '@/components/project/engine-methods';
import * as resolve from '@/components/resolve/engine-methods';
import * as sandbox from '@/components/sandbox/engine-methods';
import * as share from '@/components/share/engine-methods';
import { serveMethods } from '@/components/workspace/engine/serve-methods';

const METHODS = { ...audit, ...editor, ...project, ...resolve, ...share, ...sandbox };

type ViewMethods = typeof METHODS;

declare module '@/components/workspace/engine/methods' {
  interface Methods extends ViewMethods {}
}

serveMethods(METHODS);
