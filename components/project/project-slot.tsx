import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { useLaunchKey } from './launch-key';

const ProjectControls = dynamic(async () => (await import('./project-controls')).ProjectControls);

/** Shows nothing, and downloads nothing, in the plain playground. */
export function ProjectSlot(): ReactNode {
  return useLaunchKey(({ key }) => key !== null) && <ProjectControls />;
}
